-- Fixed statistics for SQLite's query planner. With none, it takes `guild = ?` to match ten rows,
-- and reads a server's whole history in preference to an index. Measured ones would be as wrong
-- for a young database, and would change the plans over time.
ANALYZE sqlite_schema;
DELETE FROM sqlite_stat1;
INSERT INTO sqlite_stat1 (tbl, idx, stat)
SELECT t.name, i.name, '1000000 ' || CASE c.name WHEN 'guild' THEN '1000000 100 20 10 5 2 1' ELSE '10' END
FROM sqlite_schema t, pragma_index_list(t.name) i, pragma_index_info(i.name) c
WHERE t.type = 'table' AND c.seqno = 0 AND t.name NOT IN ('servers', 'schedules');
ANALYZE sqlite_schema;
