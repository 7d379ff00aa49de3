"""A store with no disk, for tests that make thousands of changes."""

from bisect import bisect_left, insort

from pegboard.store.base import ConflictError, Row


class MemoryStore:
    def __init__(self, rows=()):
        self.rows = {row.key: row for row in rows}
        self._keys = sorted(self.rows)

    def copy(self):
        return MemoryStore(self.rows.values())

    async def read(self, keys):
        return [self.rows.get(key) for key in keys]

    async def scan(self, low, high, limit=None):
        start, stop = bisect_left(self._keys, low), bisect_left(self._keys, high)
        start = start if limit is None else max(start, stop - limit)
        return [self.rows[key] for key in reversed(self._keys[start:stop])]

    async def write(self, changes):
        new = {}
        for key, text, base in changes:
            row = new[key] if key in new else self.rows.get(key)
            revision = row.revision if row else 0
            if base not in (None, revision):
                raise ConflictError
            new[key] = None if text is None else Row(key, revision + 1, text)
        for key, row in new.items():
            if row:
                if key not in self.rows:
                    insort(self._keys, key)
                self.rows[key] = row
            elif self.rows.pop(key, None):
                del self._keys[bisect_left(self._keys, key)]

    async def close(self):
        pass


class Counting:
    """A store that counts the rows it hands out."""

    def __init__(self, store):
        self.store, self.write, self.rows = store, store.write, 0

    async def read(self, keys):
        self.rows += len(keys)
        return await self.store.read(keys)

    async def scan(self, *bounds):
        rows = await self.store.scan(*bounds)
        self.rows += len(rows)
        return rows
