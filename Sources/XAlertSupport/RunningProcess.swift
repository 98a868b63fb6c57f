/// What the kernel says of any process. Each fact is `nil` if it has gone, or keeps that to itself.
package struct RunningProcess {
  private let folder: String

  package init(id: Int) { folder = "/proc/\(id)/" }

  /// The variables that it was started with.
  package var environment: Environment? {
    try? Files.read(folder + "environ", limit: 1 << 20).withUnsafeBytes {
      Environment(entries: $0.split(separator: 0).map { UnsafeRawBufferPointer(rebasing: $0) })
    }
  }

  /// The start of its program's name, or its script's.
  package var name: String? { try? Files.readText(folder + "comm", limit: 64).trimmed }
  package var isStopped: Bool { status.first?.lowercased() == "t" }
  package var parent: Int? { status.dropFirst().first.flatMap { Int($0) } }

  /// The fields after its name, which may hold spaces and brackets.
  private var status: [Substring] {
    let line = try? Files.readText(folder + "stat", limit: 4096)
    return line?.split(separator: ")").last?.split(separator: " ") ?? []
  }
}
