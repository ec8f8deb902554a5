// A page with no interface, through which tests and benchmarks reach the real worker.

import * as client from "../../web/src/solver/client.js";
import { loadExtra } from "../../web/src/solver/extras.js";

Object.assign(window, { solver: { ...client, loadExtra } });
