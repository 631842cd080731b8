package rowan.bench;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.function.Consumer;

/** Fills the world with corridors that no bot enters. Of 25 entities, one is a room, two are exits and 22 are things. */
final class FillerWorld {
    private static final int BATCH = 50_000;
    private static final String FILL = """
            CREATE TEMPORARY TABLE padding AS
            SELECT nextval('entities_id_seq') AS id, n / 25 AS room, n % 25 AS part,
                   (ARRAY['dusty', 'cracked', 'heavy', 'painted', 'small', 'tarnished', 'worn'])[1 + n % 7] AS adjective,
                   CASE WHEN n % 25 = 3 THEN 'chest' WHEN n % 25 > 22 THEN 'rat'
                        ELSE (ARRAY['jug', 'ledger', 'candle', 'boot', 'spoon', 'bell'])[1 + n % 6] END AS noun
            FROM generate_series(0, {count} - 1) n;
            CREATE TEMPORARY TABLE padded_rooms AS
            SELECT room, id, max(id) FILTER (WHERE part = 3) OVER (PARTITION BY room) AS chest, part FROM padding;
            DELETE FROM padded_rooms WHERE part <> 0;
            ANALYZE padding, padded_rooms;
            INSERT INTO entities SELECT id FROM padding;
            INSERT INTO room_components (entity_id, title, description)
            SELECT id, 'Storeroom ' || id, 'Shelves climb into the dark on every side, bowed under the goods of '
                   'people who never came back for them. A ladder stands where somebody gave up counting.'
            FROM padded_rooms;
            INSERT INTO portal_components (entity_id, room_id, direction, destination_id)
            SELECT exit.id, here.id, CASE exit.part WHEN 1 THEN 'east' ELSE 'west' END, coalesce(there.id, here.id)
            FROM padding AS exit JOIN padded_rooms AS here USING (room)
            LEFT JOIN padded_rooms AS there ON there.room = exit.room + CASE exit.part WHEN 1 THEN 1 ELSE -1 END
            WHERE exit.part IN (1, 2);
            DELETE FROM padding WHERE part < 3;
            INSERT INTO name_components (entity_id, name, plural)
            SELECT id, concat_ws(' ', 'a', adjective, noun), adjective || ' ' || noun || 's' FROM padding;
            INSERT INTO noun_components (entity_id, words) SELECT id, ARRAY[noun] FROM padding;
            INSERT INTO adjective_components (entity_id, words) SELECT id, ARRAY[adjective] FROM padding;
            INSERT INTO description_components (entity_id, text)
            SELECT id, 'It has been here a long time, and looks it.' FROM padding;
            INSERT INTO container_components (entity_id) SELECT id FROM padding WHERE noun = 'chest';
            INSERT INTO takeable_components (entity_id) SELECT id FROM padding WHERE noun NOT IN ('chest', 'rat');
            INSERT INTO health_components (entity_id, health) SELECT id, 10 FROM padding WHERE noun = 'rat';
            INSERT INTO wanderer_components (entity_id) SELECT id FROM padding WHERE noun = 'rat';
            INSERT INTO position_components (entity_id, holder_id)
            SELECT thing.id, CASE WHEN thing.part BETWEEN 4 AND 8 THEN chest ELSE here.id END
            FROM padding AS thing JOIN padded_rooms AS here USING (room);
            DROP TABLE padding, padded_rooms""";

    private FillerWorld() {}

    static void fill(Connection database, long entities, Consumer<String> progress) throws SQLException {
        try (Statement statement = database.createStatement()) {
            for (long count = count(database); count < entities; ) {
                long batch = Math.min(BATCH, entities - count);
                statement.execute(FILL.replace("{count}", Long.toString(batch)));
                count += batch;
                progress.accept(ReportText.format("Padded the world to %,d entities.", count));
            }
        }
    }

    static long count(Connection database) throws SQLException {
        try (Statement statement = database.createStatement();
                ResultSet row = statement.executeQuery("SELECT count(*) FROM entities")) {
            row.next();
            return row.getLong(1);
        }
    }
}
