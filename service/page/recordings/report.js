// The script of `referee --report`: a game's page from the story that the file carries, with its marked video.

import { storyView } from "../history/story.js";
import { byId, el } from "../shared/dom.js";
import { addCatalogue, t } from "../shared/words.js";

/** @type {{ story: Api["Story"], video: string, clips: Record<string, string>, words: Record<string, string> }} */
const { story, video, clips, words } = JSON.parse(byId("content").textContent ?? "");

for (const [topic, messages] of Object.entries(words)) addCatalogue(topic, messages);

// With a time to start from, browsers show a picture before it is played.
const player = el("video", {
  src: `${video}#t=0.1`,
  controls: true,
  playsInline: true,
  "aria-label": t("recordings.whole-game"),
});
document.title = story.title;
document.body.append(
  el(
    "main",
    { className: "panel stack" },
    el("h1", {}, story.title),
    el("h2", { className: "note" }, t("recordings.judged-from", { name: story.recording ?? "" })),
    storyView(story, { clip: (verdict) => clips[verdict] }),
    el("section", { className: "stack whole-video" }, el("h3", {}, t("recordings.whole-game")), player),
  ),
);
