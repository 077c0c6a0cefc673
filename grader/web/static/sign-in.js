// Moves the token from the address into the form. Only the button sends it, so a mail scanner signs nobody in.
function takeToken() {
  if (!location.hash) return;
  document.getElementById("link").value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  document.getElementById("paste").hidden = true;
  document.getElementById("ready").hidden = false;
  document.getElementById("enter").focus();
}

takeToken();
addEventListener("hashchange", takeToken);
