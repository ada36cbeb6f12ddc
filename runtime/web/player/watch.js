// Under `thorp web --watch`, a script beside the page tells which bake is the newest. A page on disk may read nothing else.
import { h } from "./dom.js";
import { embeddedBytes, recall, remember } from "./storage.js";

const LOOK_EVERY_MS = 500;

/** @param {() => boolean} mayReload */
export function reloadOnNewBakes(mayReload) {
  const [ownStamp, file] = new TextDecoder().decode(embeddedBytes("watch")).split("/");
  const lookSoon = () => setTimeout(() => {
    const done = () => {
      script.remove();
      lookSoon();
    };
    const script = h("script", { src: `${encodeURIComponent(file)}?${Date.now()}`, load: done, error: done });
    document.head.append(script);
  }, LOOK_EVERY_MS);

  const thorpBaked = (/** @type {string} */ stamp) => {
    // A stamp that a reload did not bring is another page's, and must not reload this one for ever.
    const attempt = `${ownStamp} ${stamp}`;
    if (stamp !== ownStamp && attempt !== recall("reload", "sessionStorage") && mayReload()) {
      remember("reload", attempt, "sessionStorage");
      location.reload();
    }
  };
  if (file) {
    Object.assign(window, { thorpBaked });
    lookSoon();
  }
}
