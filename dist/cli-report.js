import {
  run2
} from "./cli-15eqy1dw.js";
import"./cli-p13h08b7.js";
import"./cli-sfggdknh.js";
import"./cli-wkvt9h63.js";
import"./cli-6sf96063.js";
import"./cli-9machy6z.js";
export {
  run2 as run
};
