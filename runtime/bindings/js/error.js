/** @import * as api from "./thorp.js" */

/** @implements {api.ThorpError} */
export class ThorpError extends Error {
  /**
   * @param {api.ErrorCode} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.name = "ThorpError";
    this.code = code;
  }

  toJSON() {
    return { name: this.name, code: this.code, message: this.message };
  }
}
