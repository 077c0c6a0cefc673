// Shows one of the site's questions over the page. Its button means yes, and its link means no.
const dialog = document.getElementById("dialog");
let turn = Promise.resolve();

// Resolves to true, to false, or to null if it is closed with no answer. Questions wait for one another.
export function ask(question) {
  return (turn = turn.then(() => new Promise((resolve) => {
    dialog.replaceChildren(question);
    dialog.returnValue = "";
    dialog.onclick = (event) => {
      const control = event.target.closest("button, a");
      if (!control) return;
      event.preventDefault();
      dialog.close(control.tagName);
    };
    dialog.onclose = () => resolve(dialog.returnValue ? dialog.returnValue === "BUTTON" : null);
    dialog.showModal();
  })));
}
