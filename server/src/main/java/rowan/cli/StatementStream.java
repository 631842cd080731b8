package rowan.cli;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import rowan.database.SqlSplitter;
import rowan.database.SqlStatement;
import rowan.database.SqlText;

/** Passes on statements as they arrive, so that a person or a program can wait for each answer. */
final class StatementStream {
    private static final String NAME = "standard input";

    private StatementStream() {}

    static void read(InputStream in, Consumer<SqlStatement> consumer) throws IOException {
        ByteArrayOutputStream pending = new ByteArrayOutputStream();
        byte[] chunk = new byte[1 << 16];
        int line = 1;
        for (int length = in.read(chunk); length > 0; length = in.read(chunk)) {
            pending.write(chunk, 0, length);
            boolean pausedAfterLine = chunk[length - 1] == '\n' && in.available() == 0;
            if (pausedAfterLine || pending.size() > SqlText.MAX_BYTES) {
                String text = SqlText.decode(pending.toByteArray(), NAME, line);
                if (SqlSplitter.isComplete(text)) {
                    SqlSplitter.split(text, line).forEach(consumer);
                    line += (int) text.lines().count();
                    pending.reset();
                }
            }
        }
        SqlSplitter.split(SqlText.decode(pending.toByteArray(), NAME, line), line)
                .forEach(consumer);
    }
}
