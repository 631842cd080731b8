package rowan.database;

import java.util.concurrent.CompletableFuture;

/** A PostgreSQL database that is available until this is closed. */
public interface Database extends AutoCloseable {
    DatabaseAddress address();

    /** Fails, with a problem, if the database has gone for good and its server must stop. */
    default CompletableFuture<Void> lost() {
        return new CompletableFuture<>();
    }

    @Override
    void close();
}
