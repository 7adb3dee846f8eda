// Downloads the game behind its title and runs it, or says in plain words why it cannot.
// The game calls gatherer.ready() at its first frame, and gatherer.fail() if it has to stop.
"use strict";

var gatherer = (function () {
  var gameBytes = Number(document.currentScript.dataset.bytes);
  var failed = false;

  function element(id) { return document.getElementById(id); }

  function fail(message, detail) {
    if (failed) return; // the first cause is the true one
    failed = true;
    element("cover").hidden = false;
    element("bar").hidden = true;
    element("message").textContent = message;
    element("detail").textContent = detail;
  }

  function ready() { element("cover").hidden = !failed; }

  function showProgress(share) {
    var percent = Math.min(100, Math.round(share * 100));
    element("fill").style.width = percent + "%";
    element("bar").setAttribute("aria-valuenow", percent);
  }

  function missingFeature() {
    if (typeof WebAssembly !== "object") return "WebAssembly";
    if (typeof DecompressionStream !== "function") return "DecompressionStream";
    var gl = document.createElement("canvas").getContext("webgl2");
    if (!gl) return "WebGL 2";
    var release = gl.getExtension("WEBGL_lose_context");
    if (release) release.loseContext();
    return "";
  }

  // The game is unpacked and compiled while it arrives.
  async function unpacked(request) {
    var response = await request;
    if (!response.ok) throw new Error("game.wasm.gz: the server answered " + response.status);
    var reader = response.body.getReader(), part = await reader.read(), received = 0;
    // Some hosts mark a .gz file as encoded, and then the browser has unpacked it already.
    var packed = !part.done && part.value[0] === 0x1f;
    var file = new ReadableStream({
      pull: async function (stream) {
        if (part.done) return stream.close();
        showProgress((received += part.value.length) / gameBytes);
        stream.enqueue(part.value);
        part = await reader.read();
      },
    });
    return new Response(packed ? file.pipeThrough(new DecompressionStream("gzip")) : file, { headers: { "Content-Type": "application/wasm" } });
  }

  // The game smooths its own edges, and gives the canvas one finished picture. A browser's
  // default of four samples and a depth for each pixel would only slow every frame.
  function drawPlainly() {
    var getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return getContext.call(this, kind, Object.assign({}, options, { antialias: false, depth: false }));
    };
  }

  // A browser does not say why a download failed. If the file can be reached but not read, a CORS header is missing.
  async function barredFromReading() {
    function fails(mode) { return fetch("game.wasm.gz", { method: "HEAD", mode: mode }).then(function () { return false; }, function () { return true; }); }
    return await fails("cors") && !await fails("no-cors");
  }

  // Go writes why it has stopped to the console only.
  function overhearGo() {
    var write = globalThis.fs.writeSync, said = "";
    globalThis.fs.writeSync = function (file, bytes) {
      said = (said + new TextDecoder().decode(bytes)).slice(-100000);
      return write.call(this, file, bytes);
    };
    return function () { return (said.match(/^(panic|fatal error): .*/m) || [""])[0]; };
  }

  async function start() {
    drawPlainly();
    var missing = missingFeature();
    if (missing) {
      return fail("This browser cannot run the game: it has no " + missing + ".",
        "Try a current Firefox, Chrome or Safari, with hardware acceleration switched on.");
    }
    if (location.protocol === "file:") {
      return fail("The game cannot start from a file.", "Put this folder on a web server, or run: gatherer web");
    }
    element("message").textContent = "Loading…";
    try {
      var go = new Go();
      go.env.GOGC = "off"; // the game switches it on once it is under way
      var game = await WebAssembly.instantiateStreaming(unpacked(fetch("game.wasm.gz")), go.importObject);
    } catch (error) {
      if (await barredFromReading()) {
        return fail("The game could not be loaded: this frame is not allowed to read game.wasm.gz.",
          "Have its server send the header Access-Control-Allow-Origin: *, or add allow-same-origin to the frame's sandbox.");
      }
      return fail("The game could not be loaded. Check the connection, and reload.", String(error));
    }
    element("message").textContent = "Starting…";
    var lastWords = overhearGo(), cause = await go.run(game.instance).catch(String);
    fail("The game has stopped. Reload to play again.", cause || lastWords());
  }

  // With a saved game the title has one more row. Asking also opens the storage before the game needs it.
  async function makeRoomForSaves() {
    var names = await gatherer.storage.names();
    element("cover").classList.toggle("saved", names.some(function (name) { return /^(auto|quick|latest\.save)/.test(name); }));
  }

  addEventListener("DOMContentLoaded", function () { makeRoomForSaves().catch(function () {}); }); // the game says what is wrong with it
  start();
  return { ready: ready, fail: fail };
})();

// The game has no use for gamepads, and asking for them is an error in a frame that forbids them.
navigator.getGamepads = function () { return []; };
