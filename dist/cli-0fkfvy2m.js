import"./cli-32h1c4c3.js";
import"./cli-vdjsdxgg.js";
import"./cli-jsmwg419.js";
import"./cli-sxt3dj81.js";
import"./cli-kvvtpptw.js";
import"./cli-n7fq9802.js";
import"./cli-s3ezesa3.js";
import"./cli-k80p6pgf.js";
import {
  run2
} from "./cli-pdf3vscd.js";
import"./cli-sm3aavq5.js";
import"./cli-8mhkjp90.js";
import"./cli-cjbwmdv5.js";
export {
  run2 as run
};
