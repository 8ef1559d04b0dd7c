import { h } from "./dom.js";
export const onScreenBox = () => h("section.box");
