package judge;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.paimon.data.BinaryString;
import org.apache.paimon.data.Decimal;
import org.apache.paimon.data.GenericArray;
import org.apache.paimon.data.GenericMap;
import org.apache.paimon.data.GenericRow;
import org.apache.paimon.data.Timestamp;
import org.apache.paimon.table.FileStoreTable;
import org.apache.paimon.types.ArrayType;
import org.apache.paimon.types.DataField;
import org.apache.paimon.types.DataType;
import org.apache.paimon.types.DataTypeChecks;
import org.apache.paimon.types.DecimalType;
import org.apache.paimon.types.MapType;
import org.apache.paimon.types.MultisetType;
import org.apache.paimon.types.RowType;

/** Rows that fit a table, so that a failed write is the table's fault and not the data's. */
final class SampleRows {
    private static final int ROWS_PER_COMMIT = 2;
    private static final int YEAR_2037_SECONDS = 2_120_000_000;
    private static final int DAYS_TO_2100 = 27_400;
    private static final LocalDateTime START = LocalDateTime.of(2025, 1, 1, 0, 0);

    private final FileStoreTable table;

    SampleRows(FileStoreTable table) {
        this.table = table;
    }

    /** Every commit repeats the keys, so that there is something to merge. */
    List<GenericRow> ofCommit(int commit) {
        List<GenericRow> rows = new ArrayList<>();
        for (int key = 1; key <= ROWS_PER_COMMIT; key++) {
            List<Object> values = new ArrayList<>();
            for (DataField field : table.rowType().getFields()) {
                values.add(valueOf(field, isKey(field) ? key : key + commit));
            }
            rows.add(GenericRow.of(values.toArray()));
        }
        return rows;
    }

    /** One row as `(columns) VALUES (literals)`, or null if a column needs a value that has no plain literal. */
    String asInsert() {
        List<String> names = new ArrayList<>();
        List<String> literals = new ArrayList<>();
        for (DataField field : table.rowType().getFields()) {
            String literal = literalOf(field);
            if (literal == null && !field.type().isNullable()) return null;
            if (literal == null) continue;
            names.add(Warehouse.quote(field.name()));
            literals.add(literal);
        }
        return names.isEmpty() ? null : "(" + String.join(", ", names) + ") VALUES (" + String.join(", ", literals) + ")";
    }

    private boolean isKey(DataField field) {
        return table.primaryKeys().contains(field.name()) || table.partitionKeys().contains(field.name());
    }

    private String literalOf(DataField field) {
        return switch (field.type().getTypeRoot()) {
            case CHAR, VARCHAR -> "'" + valueOf(field, 1).toString().replace("'", "") + "'";
            case BOOLEAN -> "TRUE";
            case TINYINT, SMALLINT, BIGINT, FLOAT, DOUBLE -> "CAST(1 AS " + field.type().getTypeRoot() + ")";
            case INTEGER -> "1";
            case DECIMAL -> "CAST(0 AS " + field.type().copy(true).asSQLString() + ")";
            case DATE -> "DATE '2025-01-01'";
            case TIMESTAMP_WITHOUT_TIME_ZONE, TIMESTAMP_WITH_LOCAL_TIME_ZONE -> "TIMESTAMP '2025-01-01 00:00:00'";
            default -> null;
        };
    }

    private Object valueOf(DataField field, int n) {
        if (field.name().equals(table.options().get("record-level.time-field"))) return unexpiredTime(field.type(), n);
        Object value = valueOf(field.type(), n);
        // Sketches and bitmaps are aggregated from bytes in their own formats.
        if (value instanceof byte[] && field.type().isNullable() && !isKey(field)) return null;
        if (!(value instanceof BinaryString)) return value;
        if (field.name().equals(table.options().get("rowkind.field"))) return BinaryString.fromString("+I");
        String pattern = table.options().get("partition.timestamp-formatter");
        if (pattern == null || !table.partitionKeys().contains(field.name())) return value;
        try {
            return BinaryString.fromString(START.plusDays(n - 1).format(DateTimeFormatter.ofPattern(pattern)));
        } catch (RuntimeException badPattern) {
            // Whether that matters is for Paimon to say.
            return value;
        }
    }

    /** Rows that have expired are never merged, which would hide the faults of merging. */
    private static Object unexpiredTime(DataType type, int n) {
        return switch (type.getTypeRoot()) {
            case INTEGER, BIGINT -> valueOf(type, YEAR_2037_SECONDS + n);
            default -> valueOf(type, type.getTypeRoot().name().startsWith("TIMESTAMP") ? DAYS_TO_2100 + n : n);
        };
    }

    private static Object valueOf(DataType type, int n) {
        LocalDateTime time = START.plusDays(n - 1);
        return switch (type.getTypeRoot()) {
            case CHAR, VARCHAR -> BinaryString.fromString(
                    DataTypeChecks.getLength(type) < 10 ? String.valueOf(n) : time.toLocalDate().toString());
            case BOOLEAN -> n % 2 == 0;
            case BINARY, VARBINARY -> new byte[] {(byte) n};
            case DECIMAL -> decimalOf((DecimalType) type, n);
            case TINYINT -> (byte) n;
            case SMALLINT -> (short) n;
            case INTEGER -> n;
            case BIGINT -> (long) n;
            case FLOAT -> (float) n;
            case DOUBLE -> (double) n;
            case DATE -> (int) time.toLocalDate().toEpochDay();
            case TIME_WITHOUT_TIME_ZONE -> n * 1000;
            case TIMESTAMP_WITHOUT_TIME_ZONE, TIMESTAMP_WITH_LOCAL_TIME_ZONE -> Timestamp.fromLocalDateTime(time);
            case ARRAY -> new GenericArray(new Object[] {valueOf(((ArrayType) type).getElementType(), n)});
            case MULTISET -> mapOf(valueOf(((MultisetType) type).getElementType(), n), 1);
            case MAP -> mapOf(valueOf(((MapType) type).getKeyType(), n), valueOf(((MapType) type).getValueType(), n));
            case ROW -> GenericRow.of(((RowType) type).getFieldTypes().stream().map(t -> valueOf(t, n)).toArray());
            // The types that only some releases have.
            default -> {
                if (!type.isNullable()) throw new Confinement.Stopped("The judge has no sample value of " + type);
                yield null;
            }
        };
    }

    private static Decimal decimalOf(DecimalType type, int n) {
        BigDecimal value = BigDecimal.valueOf(n, type.getScale());
        return Decimal.fromBigDecimal(value, type.getPrecision(), type.getScale());
    }

    private static GenericMap mapOf(Object key, Object value) {
        Map<Object, Object> map = new HashMap<>();
        map.put(key, value);
        return new GenericMap(map);
    }
}
