import "./styles/theme.css";
import "./styles/base.css";
import "./styles/controls.css";
import { startApp } from "./shell/app.jsx";

startApp(/** @type {HTMLElement} */ (document.getElementById("app")));
