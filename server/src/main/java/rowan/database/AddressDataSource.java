package rowan.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;
import org.postgresql.ds.PGSimpleDataSource;

/** Lets a pool connect through an address, and so follow its primary and run its setup. */
final class AddressDataSource extends PGSimpleDataSource {
    private static final long serialVersionUID = 1;

    private final transient DatabaseAddress address;
    private final Properties extra;

    AddressDataSource(DatabaseAddress address, Properties extra) {
        this.address = address;
        this.extra = extra;
    }

    @Override
    public Connection getConnection() throws SQLException {
        return address.connect(extra);
    }
}
