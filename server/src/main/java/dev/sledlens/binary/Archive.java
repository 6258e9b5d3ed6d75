package dev.sledlens.binary;

import com.carrotsearch.hppc.LongArrayList;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.text.Fault;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A static library: its object files, one after another in one address space. */
final class Archive implements BinaryFile {
    /** The most members in one archive. */
    static final int MAX_MEMBERS = 1 << 17;

    private static final int MAX_PROBLEMS = 10;

    private final String name;
    private final List<String> slices;
    private final List<BinaryFile> members = new ArrayList<>();
    private final LongArrayList starts = new LongArrayList();
    private final List<Section> sections = new ArrayList<>();
    private final List<BadInputException> refusals = new ArrayList<>();
    private final Lazy<SymbolTable> symbols = new Lazy<>();

    /** {@code slices} are the architectures of the universal file that holds this one, if any. */
    Archive(ByteSource source, List<String> slices) {
        this.name = source.name();
        this.slices = slices;
        AddressSpace space = new AddressSpace();
        int count = 0;
        for (ArchiveReader reader = new ArchiveReader(source); reader.next(); ) {
            if (++count > MAX_MEMBERS) {
                throw new BadInputException(name, "has more members than the limit of " + MAX_MEMBERS);
            }
            try {
                add(reader.member(), space);
            } catch (BadInputException refusal) {
                if (refusals.size() < MAX_PROBLEMS) {
                    refusals.add(refusal);
                }
            }
        }
        if (members.isEmpty()) {
            throw refusals.isEmpty() ? new BadInputException(name, "holds no object files") : refusals.get(0);
        }
    }

    private void add(ByteSource bytes, AddressSpace space) {
        Magic magic = Magic.of(bytes);
        if (magic == Magic.OTHER || magic == Magic.SHORT || magic == Magic.EMPTY) {
            return; // Linkers pass over data too, such as the metadata in Rust's libraries.
        }
        long start = space.next();
        BinaryFile member = BinaryFiles.openSingle(bytes, space, List.of());
        if (member.kind() != Kind.OBJECT) {
            throw new BadInputException(member.name(), "is not an object file");
        }
        if (!members.isEmpty() && !isLikeFirst(member)) {
            throw new BadInputException(member.name(), "is built for another target than " + first().name());
        }
        starts.add(start);
        members.add(member);
        sections.addAll(member.sections());
    }

    private boolean isLikeFirst(BinaryFile member) {
        return member.format() == format()
                && member.architecture().equals(architecture())
                && member.wordSize() == wordSize()
                && member.order().equals(order());
    }

    private BinaryFile first() {
        return members.get(0);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Kind kind() {
        return Kind.OBJECT;
    }

    @Override
    public Format format() {
        return first().format();
    }

    @Override
    public String architecture() {
        return first().architecture();
    }

    @Override
    public List<String> architectures() {
        return slices.isEmpty() ? List.of(architecture()) : slices;
    }

    @Override
    public List<BinaryFile> members() {
        return Collections.unmodifiableList(members);
    }

    @Override
    public List<Fault> problems() {
        List<Fault> problems = new ArrayList<>();
        for (BadInputException refusal : refusals) {
            problems.add(refusal.fault());
        }
        return problems;
    }

    @Override
    public int wordSize() {
        return first().wordSize();
    }

    @Override
    public ByteOrder order() {
        return first().order();
    }

    @Override
    public List<Section> sections() {
        return Collections.unmodifiableList(sections);
    }

    @Override
    public SymbolTable symbols() {
        return symbols.get(() -> new ArchiveSymbols(members, starts.toArray()));
    }

    @Override
    public long symbolCount() {
        long count = 0;
        for (BinaryFile member : members) {
            count += member.symbolCount();
        }
        return count;
    }

    @Override
    public boolean mentionsSymbol(String symbol) {
        for (BinaryFile member : members) {
            if (member.mentionsSymbol(symbol)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public SymbolFinder symbolFinder() {
        return new SymbolFinder.Joined(
                members.stream().map(BinaryFile::symbolFinder).toList());
    }

    @Override
    public Map<Long, Long> dynamicRelocations(Section section) {
        return Map.of();
    }

    @Override
    public @Nullable String buildId() {
        return null;
    }
}
