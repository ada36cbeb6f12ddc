// Every test in one browser, since starting it takes as long as several of them. Each file also runs by itself.
import "./hostile.test.js";
import "./keeping.test.js";
import "./module.test.js";
import "./random.test.js";
import "./scenario.test.js";
import "./screens.test.js";
import "./town.test.js";
import "./truth.test.js";
import "./village.test.js";
