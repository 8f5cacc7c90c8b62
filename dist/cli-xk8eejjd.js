import"./cli-32h1c4c3.js";
import"./cli-vdjsdxgg.js";
import"./cli-jsmwg419.js";
import"./cli-svdj7h5e.js";
import"./cli-crfawepc.js";
import"./cli-rfsvzccw.js";
import"./cli-sjfgqn8b.js";
import"./cli-h7x9rdqh.js";
import {
  run2
} from "./cli-mh8xrhzq.js";
import"./cli-9q17p1gt.js";
import"./cli-8mhkjp90.js";
import"./cli-tc0bmt54.js";
export {
  run2 as run
};
