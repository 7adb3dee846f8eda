// The game's store: bytes by name in IndexedDB, and a lock for each name that lasts as long as its tab.
// Every function returns a promise, which is rejected with an Error in words for the player.
"use strict";

(function () {
  var prefix = "gatherer/", table = "files";
  var connection = null; // once it is open
  var closing = false;   // the page is going away, so nothing can be waited for
  var asked = false;     // for the store to be kept
  var locks = new Map(); // name -> function that releases it

  function explain(error) {
    var full = error && error.name === "QuotaExceededError";
    return new Error(full ? "the browser's storage is full; delete some saved games, or download this one"
      : "the browser's storage is switched off or broken (" + (error && error.name) + "); download your work to keep it");
  }

  // transact gives the result of work's request, once all of it is safe.
  function transact(database, mode, work) {
    return new Promise(function (resolve, reject) {
      var transaction = database.transaction(table, mode), request = work(transaction.objectStore(table));
      transaction.oncomplete = function () { resolve(request.result); };
      transaction.onabort = function () { reject(request.readyState === "done" && request.error || transaction.error); };
      // At once, or a page that closes would abort it. But Chromium never completes a large read that is committed so.
      if (mode === "readwrite" && transaction.commit) transaction.commit();
    });
  }

  // Earlier versions used local storage. An entry leaves it only once the database has it.
  async function bringOver(database) {
    for (var key of Object.keys(localStorage)) {
      if (!key.startsWith(prefix)) continue;
      try {
        var bytes = fromLocal(key.slice(prefix.length));
        await transact(database, "readwrite", function (files) { return files.add(bytes, key.slice(prefix.length)); });
        localStorage.removeItem(key);
      } catch (error) {} // it stays where it is, and can still be read there
    }
  }

  function fromLocal(name) {
    var text = localStorage.getItem(prefix + name);
    return text === null ? undefined : Uint8Array.from(atob(text), function (letter) { return letter.charCodeAt(0); });
  }

  async function open() {
    var database = await new Promise(function (resolve, reject) {
      var request = indexedDB.open("gatherer", 1);
      request.onupgradeneeded = function () { request.result.createObjectStore(table); };
      request.onsuccess = function () { resolve(request.result); };
      request.onerror = function () { reject(request.error); };
    });
    await bringOver(database).catch(function () {}); // local storage may be switched off
    database.onclose = function () { connection = opening = null; }; // a browser may drop it while the tab sleeps
    return connection = database;
  }

  var opening = null;
  async function run(mode, work) {
    try {
      var database = connection || await (opening = opening || open());
      return await transact(database, mode, work).catch(function (error) {
        // Once it has been full, Firefox gives the next transaction over to cleaning up, and refuses a write in it.
        if (error && error.name === "InvalidStateError") return transact(database, mode, work);
        throw error;
      });
    } catch (error) {
      if (!connection) opening = null;
      throw explain(error);
    }
  }

  function change(work) {
    var done = run("readwrite", work);
    if (!closing) return done;
    done.catch(function () {});
  }

  function orElse(value, read) {
    try { return read(); } catch (error) { return value; }
  }

  gatherer.storage = {
    names: async function () {
      var names = await run("readonly", function (files) { return files.getAllKeys(); });
      var left = orElse([], function () { return Object.keys(localStorage); }).filter(function (key) { return key.startsWith(prefix); });
      return Array.from(new Set(names.concat(left.map(function (key) { return key.slice(prefix.length); }))));
    },
    read: async function (name) {
      return await run("readonly", function (files) { return files.get(name); }) || orElse(undefined, function () { return fromLocal(name); });
    },
    write: function (name, bytes) { return change(function (files) { return files.put(bytes, name); }); },
    remove: function (name) {
      orElse(null, function () { localStorage.removeItem(prefix + name); });
      return change(function (files) { return files.delete(name); });
    },
    persist: function () {
      if (!asked && navigator.storage && navigator.storage.persist) navigator.storage.persist().catch(function () {});
      asked = true;
    },
    // Only a secure origin has locks. Elsewhere every name seems free.
    lock: function (name) {
      if (!navigator.locks) return Promise.resolve(true);
      return new Promise(function (resolve) {
        var held = navigator.locks.request(prefix + name, { ifAvailable: true }, function (lock) {
          resolve(lock !== null);
          if (lock) return new Promise(function (release) { locks.set(name, function () { release(); return held; }); });
        }).catch(function () { resolve(true); });
      });
    },
    unlock: function (name) {
      var release = locks.get(name);
      locks.delete(name);
      return release ? release() : Promise.resolve();
    },
  };

  // A hidden tab gets no frames, and may be ended without another word.
  function hide(forGood) {
    closing = forGood;
    if (gatherer.hiding) gatherer.hiding();
    closing = false;
  }
  document.addEventListener("visibilitychange", function () { if (document.hidden) hide(false); });
  addEventListener("pagehide", function () { hide(true); });
  addEventListener("beforeunload", function (event) {
    hide(true);
    if (gatherer.unsaved) event.preventDefault();
  });
})();
