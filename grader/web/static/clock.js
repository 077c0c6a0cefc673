// Counts down each timed assignment on the page. It only shows the time: the site's clock decides.
const WARN_AT = 300, ASK_EVERY = 30; // seconds
const two = (number) => String(number).padStart(2, "0");

function run(clock) {
  const part = (name) => clock.querySelector(`.${name}`);
  let end = performance.now() + 1000 * clock.dataset.seconds;

  function draw() {
    const left = Math.max(0, Math.ceil((end - performance.now()) / 1000));
    const state = !left ? "over" : left <= WARN_AT ? "ending" : "running";
    part("left").textContent = `${Math.floor(left / 3600)}:${two(Math.floor(left / 60) % 60)}:${two(left % 60)}`;
    if (clock.dataset.state === state) return;
    clock.dataset.state = state;
    part("alarm").textContent = { over: "Time is up.", ending: "Time is nearly up.", running: "" }[state];
    dispatchEvent(new Event("clock"));
    if (!left) ask();
  }

  // Staff may have granted extra time, and a computer that slept has lost count.
  async function ask() {
    const reply = await fetch(clock.dataset.url).then((response) => response.json()).catch(() => null);
    if (!reply?.ends_at) return;
    end = performance.now() + 1000 * reply.seconds;
    part("ends-at").textContent = reply.ends_at;
    draw();
  }

  draw();
  setInterval(draw, 250);
  setInterval(() => document.hidden || ask(), 1000 * ASK_EVERY);
  addEventListener("focus", ask);
  document.addEventListener("visibilitychange", () => document.hidden || ask());
}

document.querySelectorAll(".clock").forEach(run);
