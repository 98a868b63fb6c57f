import XAlertSupport

/// What follows from choosing some paths, given what they lead to.
enum FileVerdict: Equatable {
  case accept([SystemText])
  case enter(SystemText)
  case askToReplace(SystemText)
  case makeFolder(SystemText)
  case refuse(String)

  /// `wantsFolder` is for a path that was typed with a slash at its end.
  init(_ paths: [SystemText], _ facts: [PathFacts], wantsFolder: Bool, for request: FileRequest) {
    let isSaving = request.mode == .save && !wantsFolder
    for (path, fact) in zip(paths, facts) {
      let (name, objection) = (FilePath.name(of: path), request.objection(to: path))
      switch fact {
      case .folder where request.mode != .folder: self = .enter(path)
      case _ where objection != nil: self = .refuse(objection ?? "")
      case .file where request.mode == .folder || wantsFolder:
        self = .refuse(FilePhrase.notFolder.text(name))
      case .file where isSaving && request.confirmsOverwrite: self = .askToReplace(path)
      case .absent where request.makesFolder && paths.count == 1: self = .makeFolder(path)
      case .absent where isSaving: continue
      case .file, .folder: continue
      case .absent, .absentFolder, .danglingLink, .refused:
        self = .refuse(fact.complaint(about: path) ?? "")
      }
      return
    }
    self = .accept(paths)
  }

  /// Why `path` cannot be an answer that is wanted as text.
  static func notText(_ path: SystemText) -> String {
    FilePhrase.cannotRead.text(FilePath.name(of: path), FilePhrase.notText.text())
  }
}

extension PathFacts {
  /// Why nothing can be opened at `path`.
  func complaint(about path: SystemText) -> String? {
    let name = FilePath.name(of: path)
    return switch self {
    case .file, .folder: nil
    case .absent: FilePhrase.missing.text(name)
    case .absentFolder: FilePhrase.missing.text(FilePath.parent(of: path).text)
    case .danglingLink: FilePhrase.dangling.text(name)
    case .refused(let cause): FilePhrase.cannotRead.text(name, CausePhrase.translating(cause))
    }
  }
}
