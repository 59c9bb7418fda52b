// @ts-nocheck
// Times are taken here on the screen, from the frame that shows a thing to the touch itself.

// Resolves just after the frame with the latest changes has been painted.
export const painted = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });

export const pause = (ms) =>
  new Promise((resolve) => {
    setTimeout(resolve, ms);
  });

// Acts as the finger lands, which is sooner than a click, and on the keyboard too.
export const onPress = (action) => ({
  onpointerdown: action,
  onclick: (event) => event.detail === 0 && action(event),
});

export const secondsSince = (start, event) =>
  Math.max(Math.round((event?.timeStamp ?? performance.now()) - start), 0) / 1000;
