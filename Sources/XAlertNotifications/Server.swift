import XAlertCommand
import XAlertKit
import XAlertSupport
import XAlertWindowing

/// The running server: its config, and the road from a notification through the rules to the
/// dispatcher, the hooks, the speaker and the history's file.
@MainActor
final class Server {
  /// Levels of a pause, on dunst's scale. Its stock config holds critical notifications above 60.
  static let usualPause: UInt32 = 50
  static let fullPause: UInt32 = 100
  private static let criticalLevel: UInt32 = 60

  let dispatcher: Dispatcher
  var ruleSet: RuleSet
  /// Called when what a bar shows may have changed.
  var onChange: @MainActor () -> Void = {}
  /// Called when `count` records have been forgotten: the one with an id, or all that were closed.
  var onForget: @MainActor (UInt32?, _ count: Int) -> Void = { _, _ in }
  var pauseLevel: UInt32 = 0 {
    didSet {
      dispatcher.pausesAll = pauseLevel > Server.criticalLevel
      dispatcher.isPaused = pauseLevel > 0
      onChange()
    }
  }
  private let arguments: Arguments
  private let hooks: HookRunner = HookRunner()
  private let sounds: SoundPlayer = SoundPlayer()
  private var watch: FileWatch?
  private var historyFile: HistoryFile?
  private var keepsHistory: Bool = false
  private var savedRevision: Int = 0

  /// With no good config to fall back on, a bad rule costs only itself.
  init(_ dispatcher: Dispatcher, arguments: Arguments) {
    (self.dispatcher, self.arguments) = (dispatcher, arguments)
    ruleSet = RuleSet(arguments.environment)
    for mistake in ruleSet.mistakes { DaemonError.ruleLeftOut(mistake).warn() }
    dispatcher.onSound = { [sounds] in sounds.play($0) }
    dispatcher.onLink = { [presenter = dispatcher.presenter] in
      Browser.open($0, token: presenter.display.makeActivationToken())
    }
    dispatcher.onChange = { [weak self] in
      self?.saveHistory()
      self?.onChange()
    }
    watch = FileWatch(UserSettings.paths(in: arguments.environment)) { [weak self] in
      self?.reload()
    }
  }

  func followSettings() {
    dispatcher.followSettings()
    let isWanted = dispatcher.presenter.settings.keepsHistory == true
    guard isWanted != keepsHistory else { return }
    historyFile?.flush()
    (keepsHistory, historyFile) = (isWanted, nil)
    guard isWanted, let folder = arguments.environment.stateFolder else { return }
    historyFile = HistoryFile(in: folder, clock: dispatcher.presenter.clock)
    let isEmpty = dispatcher.history.records.isEmpty
    dispatcher.restore(historyFile?.takeRecords() ?? [])
    if isEmpty { savedRevision = dispatcher.history.revision }
  }

  func post(_ notification: Notification, reply: (UInt32) -> Void) {
    watch?.check()
    var (notification, id): (Notification, UInt32) = (notification, 0)
    ruleSet.apply(to: &notification)
    dispatcher.post(notification) {
      id = $0
      reply($0)
    }
    hooks.run(for: notification, id: id)
    // In a flood, the dispatcher may not come to rest for a while.
    saveHistory()
  }

  /// Forgets the closed notification with this id, or all that are closed. They leave the disk
  /// first, even if they got there in an earlier run, so a failure can be tried again.
  func forget(_ id: UInt32? = nil) throws(DaemonError) {
    let (records, isKept) = (dispatcher.history.records, historyFile != nil)
    let doomed = records.filter { !$0.isOpen && $0.id == id ?? $0.id }
    if let folder = arguments.environment.stateFolder, id == nil || !doomed.isEmpty {
      historyFile?.flush()
      // In a file that this run does not keep, an id may be another notification's.
      try HistoryFile.erase(in: folder, isClearing: id == nil) { stored in
        guard id == nil else {
          return stored.id != id || (!isKept && stored.time != doomed.first?.time)
        }
        return isKept
          && records.contains { $0.isOpen && $0.id == stored.id && $0.time == stored.time }
      }
    }
    dispatcher.history.forget(id)
    onForget(id, doomed.count)
  }

  /// Reads the config again. With any mistake, which it returns, the last good one stays in force.
  @discardableResult
  func reload() -> AlertError? {
    do throws(AlertError) {
      var settings = try arguments.alertOptions().settings
      // The server stays on the display that it started on.
      settings.displaySystem = dispatcher.presenter.settings.displaySystem
      let rules = RuleSet(arguments.environment)
      if let mistake = rules.mistakes.first { throw mistake }
      (dispatcher.presenter.settings, ruleSet) = (settings, rules)
      followSettings()
      return nil
    } catch {
      DaemonError.configRefused(error).warn()
      return error
    }
  }

  /// Closes every notification, and writes what must outlast the process.
  func end() {
    dispatcher.closeAll(reason: .other)
    saveHistory()
    historyFile?.flush()
  }

  private func saveHistory() {
    guard let historyFile, savedRevision != dispatcher.history.revision else { return }
    savedRevision = dispatcher.history.revision
    historyFile.save { [dispatcher] in dispatcher.history }
  }
}
