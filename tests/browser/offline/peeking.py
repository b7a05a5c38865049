"""A device's stored game with its secrets, so that a test can be right or wrong on purpose."""

import json

from ramz import Game

READ_TABLE = """([storage, table]) => new Promise((done) => {
    indexedDB.open(`${storage}.device`).onsuccess = ({ target: { result: database } }) => {
        const reading = database.transaction("tables").objectStore("tables").get(table);
        reading.onsuccess = () => done(reading.result.text);
        database.close();
    };
})"""


def stored_game(text):
    return Game.from_record(json.loads(text)["table"]["game"])
