import {
  run2
} from "./cli-ge1m0bvp.js";
import"./cli-vanedt6g.js";
import"./cli-k4jtsm41.js";
import"./cli-zh0v63jk.js";
import"./cli-mzrgdya1.js";
import"./cli-2zsbjhk8.js";
export {
  run2 as run
};
