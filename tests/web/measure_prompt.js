// What does not read rightly in the prompt on this page, at this width.
() => {
  const task = document.getElementById("task"), faults = [];
  const all = (selector) => [...task.querySelectorAll(selector)];
  const note = (fault, part) => faults.push(`${fault}: ${part.textContent.trim().slice(0, 50)}`);
  const isScrolled = (part) => part.scrollWidth > part.clientWidth + 1;

  // Each match of the pattern must lie on one line.
  function findBreaks(part, pattern, fault) {
    const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT), range = document.createRange();
    while (texts.nextNode()) {
      for (const match of texts.currentNode.data.matchAll(pattern)) {
        range.setStart(texts.currentNode, match.index);
        range.setEnd(texts.currentNode, match.index + match[0].length);
        if (new Set([...range.getClientRects()].map((box) => Math.round(box.top))).size > 1) note(fault, range.cloneContents());
      }
    }
  }

  all("pre").forEach((each) => findBreaks(each, /[^\n]+/g, "wrapped code"));
  findBreaks(task, /\w+/g, "broken word");
  all("pre, table").filter(isScrolled).forEach((each) => note("cut off", each));
  for (const formula of all("math")) {
    const room = formula.closest(".block, td, th, li, p").getBoundingClientRect();
    const boxes = [...formula.querySelectorAll("*")].map((each) => each.getBoundingClientRect()).filter((box) => box.width);
    if (boxes.some((box) => box.left < room.left - 1 || box.right > room.right + 1)) note("clipped formula", formula);
  }
  if (isScrolled(document.documentElement)) note("the page is too wide", task);
  return faults;
}
