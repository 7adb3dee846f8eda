// What the game needs of the page beside its canvas: downloads, uploads, the clipboard and the keys.
"use strict";

(function () {
  gatherer.download = function (name, bytes) {
    var link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(function () { URL.revokeObjectURL(link.href); }, 60000);
  };

  // receive gets the file's name and bytes, or null for bytes that cannot be had.
  gatherer.upload = function (mostBytes, receive) {
    var old = document.getElementById("upload"), input = document.createElement("input");
    if (old) old.remove();
    Object.assign(input, { id: "upload", type: "file", hidden: true });
    input.onchange = async function () {
      var file = input.files[0];
      if (!file) return;
      input.remove();
      var content = file.size > mostBytes ? null : await file.arrayBuffer().catch(function () { return null; });
      receive(file.name, content && new Uint8Array(content));
    };
    document.body.appendChild(input).click();
  };

  gatherer.copy = function (text) {
    if (navigator.clipboard) navigator.clipboard.writeText(text).catch(function () {}); // the game keeps its own copy
  };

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

  // What each key last typed. Few browsers tell a page the keyboard's layout, but every key press does.
  gatherer.typedBy = {};

  addEventListener("keydown", function (event) {
    gatherer.typedBy[event.code] = event.key;
    // While a field has the keys, the browser would act on these shortcuts as well as the game.
    var letter = /^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "");
    if (event.key === "F5" && gatherer.ready || (event.ctrlKey || event.metaKey) && !event.altKey && /^[sfzydgo]$/i.test(letter)) event.preventDefault();
  }, true);
})();
