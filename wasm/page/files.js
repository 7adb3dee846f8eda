// What the game needs of the page for saves and for the editor: local storage, downloads, uploads and the clipboard.
"use strict";

(function () {
  var prefix = "gatherer/";

  // Storage throws when it is full or switched off.
  gatherer.recall = function (name) {
    try { return localStorage.getItem(prefix + name); } catch (error) { return null; }
  };

  gatherer.keep = function (name, text) {
    try {
      if (text === null) localStorage.removeItem(prefix + name); else localStorage.setItem(prefix + name, text);
      return true;
    } catch (error) {
      return false;
    }
  };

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

  addEventListener("beforeunload", function (event) { if (gatherer.unsaved) event.preventDefault(); });

  // While a field has the keys, the browser would act on these shortcuts as well as the editor.
  addEventListener("keydown", function (event) {
    if ((event.ctrlKey || event.metaKey) && !event.altKey && /^[sfzydgo]$/i.test(event.key)) event.preventDefault();
  }, true);
})();
