import {
  run2
} from "./cli-gb0w57hj.js";
import"./cli-ab2m6s6h.js";
import"./cli-sfggdknh.js";
import"./cli-0jwk0arc.js";
import"./cli-gejxawyj.js";
import"./cli-qcp0n6dg.js";
export {
  run2 as run
};
