import {
  run2
} from "./cli-m7g0thj6.js";
import"./cli-vfvxt1tw.js";
import"./cli-8c6yz6ep.js";
import"./cli-cg8m9a9y.js";
import"./cli-y4tagyjq.js";
import"./cli-wrcbvhsy.js";
export {
  run2 as run
};
