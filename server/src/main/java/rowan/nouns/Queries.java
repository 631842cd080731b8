package rowan.nouns;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;

/** The tick's transaction, as far as resolving nouns needs it. */
public interface Queries {
    interface RowReader {
        void read(ResultSet row) throws SQLException;
    }

    /** Runs a statement whose parameters are numbers, text or arrays of them. */
    void forEachRow(String sql, List<Object> parameters, RowReader reader) throws SQLException;
}
