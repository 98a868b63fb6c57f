import XAlertSupport

/// A thread whose request a FUSE server has taken cannot be ended, even by SIGKILL, and its process
/// cannot exit. So a child process asks first, and can be left behind.
enum MountProbe {
  /// Few enough for any command line.
  private static let pathsPerChild: Int = 256

  private static let hasFuseMounts: Bool =
    (try? Files.readText("/proc/self/mountinfo", limit: 16 << 20))?.mentions(" - fuse") == true

  /// Blocks until the mounts that `paths` lead to have answered. The kernel caches no such answer.
  static func awaitAnswer(for paths: [SystemText]) {
    guard hasFuseMounts else { return }
    for start in stride(from: 0, to: paths.count, by: pathsPerChild) {
      let words: [SystemText] = ["stat", "-f", "--"] + paths[start...].prefix(pathsPerChild)
      _ = try? Subprocess(words, descriptors: [0: nil, 1: nil, 2: nil]).wait()
    }
  }
}
