// Sample problems for the library's cards. Only those on screen are asked for, two at a time.

import { address, runJob } from "./api.js";
import { fill, h } from "./dom.js";

const AT_ONCE = 2;
const known = new Map();
const onScreen = new Set();
let running = 0;

const watcher = new IntersectionObserver(
  (changes) => {
    for (const { target, isIntersecting } of changes) {
      if (isIntersecting) onScreen.add(target);
      else onScreen.delete(target);
    }
    loadMore();
  },
  { rootMargin: "200px" },
);

function loadMore() {
  for (const frame of onScreen) {
    if (running >= AT_ONCE) return;
    onScreen.delete(frame);
    watcher.unobserve(frame);
    if (frame.isConnected) load(frame);
  }
}

async function load(frame) {
  const id = frame.dataset.sample;
  running += 1;
  try {
    if (!known.has(id)) known.set(id, await runJob(address("samples", ...id.split("/"))));
    show(frame, known.get(id));
  } catch {
    fill(frame, h("small", "No sample could be drawn."));
  } finally {
    running -= 1;
    loadMore();
  }
}

const show = (frame, { picture, words }) => fill(frame, h("img", { src: picture, alt: `Sample: ${words}` }));

/** `id` is a packet's, or packet/task. */
export function sample(id) {
  const frame = h("div.sample", { "data-sample": id });
  if (known.has(id)) return show(frame, known.get(id));
  watcher.observe(frame);
  return frame;
}

export function forgetFrames() {
  watcher.disconnect();
  onScreen.clear();
}
