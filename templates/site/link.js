// A letter's link gives a seat and its password, which must stay in no address and no history.
// It is the last part of the site's form.js, and acts once the page has picked the seat.
"use strict";

addEventListener("DOMContentLoaded", () => {
  const take = () => {
    const asked = new URLSearchParams(location.hash.slice(1)), field = document.getElementById("password");
    if (!asked.has("seat") && !asked.has("password")) return;
    history.replaceState(null, "", location.pathname + location.search);
    if (!field || !asked.get("password") || asked.get("seat") !== document.getElementById("seat").value) return;
    field.value = asked.get("password");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };
  addEventListener("hashchange", take);
  take();
});
