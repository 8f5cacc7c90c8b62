import {
  run2
} from "./cli-qsjs4h17.js";
import"./cli-ydn1qrmz.js";
import"./cli-ta5xg1mj.js";
import"./cli-60va11jd.js";
import"./cli-eqpv6wb2.js";
import"./cli-cxa9eqy0.js";
export {
  run2 as run
};
