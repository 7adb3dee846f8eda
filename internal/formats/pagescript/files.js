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

  // What each key last typed. Few browsers tell a page the keyboard's layout, but every key press does.
  gatherer.typedBy = {};

  addEventListener("keydown", function (event) {
    gatherer.typedBy[event.code] = event.key;
    // While a field has the keys, the browser would act on these shortcuts as well as the game.
    var letter = /^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "");
    if (event.key === "F5" && gatherer.ready || (event.ctrlKey || event.metaKey) && !event.altKey && /^[sfzydgo]$/i.test(letter)) event.preventDefault();
  }, true);
})();
