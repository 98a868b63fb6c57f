import Dispatch
import Glibc
import XAlertCore

/// A child process, started with no shell.
package struct Subprocess: Sendable {
  package let id: pid_t

  /// Starts `arguments[0]`, which is looked up on this process's `PATH`.
  /// - Parameters:
  ///   - arguments: The program and its arguments.
  ///   - file: What to run, if that is not the first argument.
  ///   - environment: All the variables that it gets.
  ///   - descriptors: What the child's descriptors are copies of. `nil` stands for `/dev/null`.
  ///   - leadsGroup: Whether it starts a process group of its own.
  package init(
    _ arguments: [some SystemTextConvertible], file: String? = nil,
    environment: Environment = .current,
    descriptors: [Int32: Int32?] = [:], leadsGroup: Bool = false
  ) throws(AlertError) {
    var actions = posix_spawn_file_actions_t()
    var attributes = posix_spawnattr_t()
    posix_spawn_file_actions_init(&actions)
    posix_spawnattr_init(&attributes)
    let argv = Subprocess.vector(arguments.map(\.systemText))
    let envp = Subprocess.vector(
      environment.entries.map { $0.name.appending("=").appending($0.value) })
    defer {
      posix_spawn_file_actions_destroy(&actions)
      posix_spawnattr_destroy(&attributes)
      for pointer in argv + envp { free(pointer) }
    }
    for (target, source) in descriptors.sorted(by: { $0.key < $1.key }) {
      if let source {
        posix_spawn_file_actions_adddup2(&actions, source, target)
      } else {
        posix_spawn_file_actions_addopen(&actions, target, "/dev/null", O_RDWR, 0)
      }
    }
    // Dispatch's threads block signals. A child also has to hear those that end it, and its own
    // children, whatever this process ignores.
    var (none, heard) = (sigset_t(), sigset_t())
    sigemptyset(&none)
    sigemptyset(&heard)
    for number in [SIGINT, SIGTERM, SIGPIPE, SIGCHLD] { sigaddset(&heard, number) }
    posix_spawnattr_setsigmask(&attributes, &none)
    posix_spawnattr_setsigdefault(&attributes, &heard)
    let flags =
      POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | (leadsGroup ? POSIX_SPAWN_SETPGROUP : 0)
    posix_spawnattr_setflags(&attributes, Int16(flags))

    var id: pid_t = 0
    let program = file?.systemText ?? arguments.first?.systemText ?? ""
    errno = posix_spawnp(&id, program.cString, &actions, &attributes, argv, envp)
    guard errno == 0 else {
      throw .invalid(
        "cannot run '\(program)': \(systemError); check that it is installed and on PATH")
    }
    self.id = id
  }

  /// The executable files that `name` may mean, the one that would run first.
  package static func candidates(for name: some SystemTextConvertible) -> [SystemText] {
    let list = getenv("PATH").flatMap { $0.pointee == 0 ? nil : SystemText(cString: $0) }
    let (name, folders) = (name.systemText, (list ?? "/usr/local/bin:/usr/bin:/bin").split(at: ":"))
    return
      (name.headAndLeaf.head.isEmpty ? folders.map { $0.appending("/").appending(name) } : [name])
      .filter { Files.isRegularFile($0) && access($0.cString, X_OK) == 0 }
  }

  /// Runs `file` in this process's place. It returns only on failure, and `errno` says why.
  package static func replaceProcess(with file: SystemText, arguments: [SystemText]) {
    let argv = vector([file] + arguments)
    execvp(file.cString, argv)
    for pointer in argv { free(pointer) }
  }

  /// A list for C, whose strings the caller frees.
  private static func vector(_ words: [SystemText]) -> [UnsafeMutablePointer<CChar>?] {
    words.map { strdup($0.cString) } + [nil]
  }

  /// Calls `action` with the result of `wait` once the process has ended.
  /// Until then its id cannot be reused, so it is safe to signal.
  @MainActor
  package func onExit(_ action: @escaping @MainActor (Int32) -> Void) throws(AlertError) {
    let pipe = try Pipe()
    DispatchQueue(label: "xalert.child").async {
      var info = siginfo_t()
      while waitid(P_PID, id_t(id), &info, WEXITED | WNOWAIT) < 0, errno == EINTR {}
      close(pipe.writeEnd)
    }
    DispatchClock.main.whenReady(pipe.readEnd) { action(wait()) }
  }

  /// Blocks until the process ends. Returns its status, or 128 plus the signal that ended it.
  /// One whose status cannot be had counts as failed.
  @discardableResult
  package func wait() -> Int32 {
    var status: Int32 = 0
    while waitpid(id, &status, 0) < 0 {
      guard errno == EINTR else { return 127 }
    }
    return status & 0x7F == 0 ? (status >> 8) & 0xFF : 128 + status & 0x7F
  }
}
