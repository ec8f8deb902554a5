"""The page's IndexedDB, made to fail, or reached once the page's own writes have ended."""

import json

CAN_FILL_UP = """{
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...record) {
        if (window.isFull) throw new DOMException("full", "QuotaExceededError");
        return put.apply(this, record);
    };
    const { postMessage } = BroadcastChannel.prototype;
    BroadcastChannel.prototype.postMessage = function (key) {
        if (!window.isUnheard) postMessage.call(this, key);
    };
}"""
# The page issues a queued write as the one before ends, so it falls between two of these readings.
_IN_STORE = """async ([name, table, method, parameters]) => {
    const database = await new Promise((resolve) => {
        indexedDB.open(name).onsuccess = ({ target }) => resolve(target.result);
    });
    const run = (method, ...given) => new Promise((resolve) => {
        const transaction = database.transaction(table, "readwrite");
        const request = transaction.objectStore(table)[method](...given);
        transaction.oncomplete = () => resolve(JSON.stringify(request.result ?? null));
    });
    for (let before, now; before !== (now = await run("getAll")); ) before = now;
    const result = await run(method, ...JSON.parse(parameters));
    database.close();
    return result;
}"""


def in_store(page, method, *parameters, store=("nonogram", "records")):
    """Calls a method of `IDBObjectStore`."""
    return json.loads(page.evaluate(_IN_STORE, [*store, method, json.dumps(parameters)]))


def reload_once_saved(page):
    """No person reloads within the milliseconds that a save takes, but a test can."""
    in_store(page, "count")
    page.reload()
