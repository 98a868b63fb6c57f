import XAlertCommand

extension Manual {
  var bash: String {
    let function = "_" + name.escaping(["-": "_"])
    let cases = commands.map { command in
      let values = command.allOptions.filter { $0.placeholder != nil }.map { option in
        "      \(option.flag)) words=\(quoted(option.choices.joined(separator: " "))) ;;\n"
      }
      let flags = command.allOptions.map(\.flag).joined(separator: " ")
      return
        "    \(command.name)) case $previous in\n\(values.joined())      *) [[ $word == -* ]] && words='\(flags)' ;;\n    esac ;;"
    }
    return """
      \(function)() {
        local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} words=
        if [[ $word == = ]]; then word=; elif [[ $previous == = ]]; then previous=${COMP_WORDS[COMP_CWORD-2]}; fi
        case ${COMP_WORDS[1]} in
          "$word") ((COMP_CWORD == 1)) && words='\(commands.map(\.name).joined(separator: " "))' ;;&
      \(cases.joined(separator: "\n"))
        esac
        mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
      }
      complete -o default -F \(function) \(name)

      """
  }

  var zsh: String {
    let cases = commands.map { command in
      let specifications = command.allOptions.map { option in
        let help = "[\(option.help.escaping(["[": "\\[", "]": "\\]", ":": "\\:"]))]"
        guard let placeholder = option.placeholder else { return quoted(option.flag + help) }
        let choices = option.choices.joined(separator: " ")
        let action =
          option.takesFile
          ? "{compadd -- \(choices); _files}" : choices.isEmpty ? " " : "(\(choices))"
        return quoted("*\(option.flag)=\(help):\(placeholder.escaping([":": "\\:"])):\(action)")
      }
      return
        "  \(command.name)) _arguments \(specifications.joined(separator: " ")) '*:argument:_files' ;;"
    }
    return """
      #compdef \(name)
      local -a commands=(\(commands.map { quoted("\($0.name):\($0.summary)") }.joined(separator: " ")))
      if ((CURRENT == 2)); then
        _describe command commands
        return
      fi
      shift words
      ((CURRENT--))
      case $words[1] in
      \(cases.joined(separator: "\n"))
      esac

      """
  }

  var fish: String {
    commands.flatMap { command in
      [
        "complete -c \(name) -f -n __fish_use_subcommand -a \(command.name) -d \(quoted(command.summary))\n"
      ]
        + command.allOptions.map { option in
          let value =
            option.placeholder == nil
            ? ""
            : " \(option.takesFile ? "-r" : "-x") -a \(quoted(option.choices.joined(separator: " ")))"
          return
            "complete -c \(name) -n '__fish_seen_subcommand_from \(command.name)' -l \(option.name)\(value) -d \(quoted(option.help))\n"
        }
    }.joined()
  }

  /// Quoting that all three shells read alike.
  private func quoted(_ text: String) -> String { "'" + text.escaping(["'": "'\\''"]) + "'" }
}
