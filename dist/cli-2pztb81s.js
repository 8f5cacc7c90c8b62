import"./cli-kzyzb9h2.js";
import"./cli-vdjsdxgg.js";
import"./cli-jsmwg419.js";
import"./cli-219nxg05.js";
import"./cli-vdrxs61h.js";
import"./cli-n7fq9802.js";
import"./cli-jr3dahae.js";
import"./cli-k80p6pgf.js";
import {
  run2
} from "./cli-d0be6qyg.js";
import"./cli-p40zfkjx.js";
import"./cli-8mhkjp90.js";
import"./cli-cjbwmdv5.js";
export {
  run2 as run
};
