import {
  run2
} from "./cli-w3nbrm23.js";
import"./cli-ev0a4k4j.js";
import"./cli-b5f3re32.js";
import"./cli-qg82jhs9.js";
import"./cli-zpetcrg5.js";
import"./cli-av3p7p5c.js";
export {
  run2 as run
};
