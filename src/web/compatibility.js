// Tells a browser that is too old for the page. It must itself run in any, so it is no module.

/* eslint-disable no-var -- the oldest browsers have nothing else */
var isNewEnough = "Segmenter" in Intl && "toSorted" in Array.prototype;
var notice = document.getElementById("too-old");
if (notice && !isNewEnough) notice.removeAttribute("hidden");
