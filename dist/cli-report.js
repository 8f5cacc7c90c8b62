import {
  run2
} from "./cli-4ghc7a07.js";
import"./cli-81xz2qrs.js";
import"./cli-x0enpsfd.js";
import"./cli-6revr92g.js";
import"./cli-hdbe32zk.js";
import"./cli-m7aat9ty.js";
export {
  run2 as run
};
