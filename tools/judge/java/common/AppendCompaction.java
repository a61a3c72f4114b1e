package judge;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.paimon.data.BinaryRow;
import org.apache.paimon.io.DataFileMeta;
import org.apache.paimon.operation.FileStoreWrite;
import org.apache.paimon.table.FileStoreTable;
import org.apache.paimon.table.sink.CommitMessage;
import org.apache.paimon.table.sink.StreamTableCommit;
import org.apache.paimon.table.source.DataSplit;

/** Merges the files of an append table without buckets, with the task that a compaction job runs. */
final class AppendCompaction {
    /** The task's name from 1.2, from 0.9, and in 0.8. */
    private static final List<String> TASK_NAMES =
            List.of("AppendCompactTask", "UnawareAppendCompactionTask", "AppendOnlyCompactionTask");

    private AppendCompaction() {}

    static void run(FileStoreTable table) throws Exception {
        Map<BinaryRow, List<DataFileMeta>> byPartition = new LinkedHashMap<>();
        for (DataSplit split : table.newSnapshotReader().read().dataSplits()) {
            byPartition.computeIfAbsent(split.partition(), partition -> new ArrayList<>()).addAll(split.dataFiles());
        }
        FileStoreWrite<?> write = table.store().newWrite("judge");
        try (StreamTableCommit commit = table.newStreamWriteBuilder().newCommit()) {
            List<CommitMessage> messages = new ArrayList<>();
            for (var partition : byPartition.entrySet()) {
                if (partition.getValue().size() > 1) messages.add(merge(partition.getKey(), partition.getValue(), table, write));
            }
            commit.commit(0, messages);
        } finally {
            write.close();
        }
    }

    private static CommitMessage merge(
            BinaryRow partition, List<DataFileMeta> files, FileStoreTable table, FileStoreWrite<?> write) throws Exception {
        Class<?> type = taskType();
        Object task = type.getConstructor(BinaryRow.class, List.class).newInstance(partition, files);
        Method compact = Arrays.stream(type.getMethods()).filter(one -> one.getName().equals("doCompact")).findAny().get();
        return (CommitMessage) (compact.getParameterCount() == 1 ? compact.invoke(task, write) : compact.invoke(task, table, write));
    }

    private static Class<?> taskType() {
        for (String name : TASK_NAMES) {
            try {
                return Class.forName("org.apache.paimon.append." + name);
            } catch (ClassNotFoundException otherRelease) {
                continue;
            }
        }
        throw new Confinement.Stopped("The judge does not know this release's task for compacting append tables.");
    }
}
