// What the game needs of the page beside its canvas: links, and the key F5.
"use strict";

(function () {
  // A frame may be denied the clipboard, and plain http has none.
  gatherer.copyLink = async function (link) {
    try {
      await navigator.clipboard.writeText(link);
      return true;
    } catch (error) {
      showLink(link);
      return false;
    }
  };

  function showLink(link) {
    var dialog = document.createElement("dialog");
    var words = document.createElement("p"), field = document.createElement("textarea"), close = document.createElement("button");
    dialog.style.cssText = "width: min(28em, 80vw); border: 1px solid #39435c; border-radius: 13px; background: #1c2230; color: #eef1f7; font: 15px sans-serif";
    field.style.cssText = "width: 100%; box-sizing: border-box; margin-bottom: 12px; user-select: text; -webkit-user-select: text";
    close.style.cssText = "padding: 10px 24px; border: 0; border-radius: 8px; background: #f2b53c; font: bold 15px sans-serif";
    words.textContent = "The browser would not copy the link. Copy it from here:";
    Object.assign(field, { id: "link", value: link, readOnly: true, rows: 5 });
    close.textContent = "Done";
    close.onclick = function () { dialog.close(); };
    dialog.onclose = function () {
      dialog.remove();
      document.querySelector("canvas").focus();
    };
    dialog.append(words, field, close);
    document.body.appendChild(dialog).showModal();
    field.select();
  }

  // A link that differs only after its # does not load the page again.
  var fragment = "";
  addEventListener("popstate", function () { fragment = location.hash; });
  gatherer.takeFragment = function () {
    var taken = fragment;
    fragment = "";
    return taken;
  };

  // F5 is the game's quick save, also while a field has the keys.
  addEventListener("keydown", function (event) {
    if (event.key === "F5" && gatherer.ready) event.preventDefault();
  }, true);
})();
