package rowan.database;

/** A PostgreSQL database that answers until this is closed. */
public interface Database extends AutoCloseable {
    DatabaseAddress address();

    @Override
    void close();
}
