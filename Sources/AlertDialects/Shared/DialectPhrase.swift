import XAlertKit

/// The headings and labels that stand in where a call of another tool gives none.
package enum DialectPhrase: Int, Phrases {
  case information, warning, error, question, progress, enterText, enterPassword
  case userName, password, repeatPassword, passwordsDiffer, chooseValue
  case chooseFromList, chooseIcon, doNotAsk, doNotShow

  package static let current: [Substring] = phrases(in: .current)

  package static func table(for language: Substring) -> String? {
    switch language {
    case "en":
      """
      Information|Warning|Error|Question|Progress|Enter text|Enter your password
      User name|Password|Repeat the password|The passwords differ|Choose a value
      Choose from the list|Choose an icon|Do not ask again|Do not show this again
      """
    case "de":
      """
      Information|Warnung|Fehler|Frage|Fortschritt|Text eingeben|Passwort eingeben
      Benutzername|Passwort|Passwort wiederholen|Die Passwörter sind verschieden|Wert wählen
      Aus der Liste wählen|Symbol wählen|Nicht mehr fragen|Nicht mehr anzeigen
      """
    case "fr":
      """
      Information|Avertissement|Erreur|Question|Progression|Saisissez un texte
      Saisissez votre mot de passe|Nom d’utilisateur|Mot de passe|Répétez le mot de passe
      Les mots de passe diffèrent|Choisissez une valeur|Choisissez dans la liste
      Choisissez une icône|Ne plus demander|Ne plus afficher
      """
    case "es":
      """
      Información|Advertencia|Error|Pregunta|Progreso|Escriba un texto|Escriba su contraseña
      Nombre de usuario|Contraseña|Repita la contraseña|Las contraseñas no coinciden
      Elija un valor|Elija de la lista|Elija un icono|No volver a preguntar|No volver a mostrar
      """
    case "it":
      """
      Informazione|Avviso|Errore|Domanda|Avanzamento|Inserisci un testo|Inserisci la password
      Nome utente|Password|Ripeti la password|Le password non coincidono|Scegli un valore
      Scegli dall’elenco|Scegli un’icona|Non chiedere più|Non mostrare più
      """
    case "pt":
      """
      Informação|Aviso|Erro|Pergunta|Progresso|Digite um texto|Digite sua senha
      Nome de usuário|Senha|Repita a senha|As senhas são diferentes|Escolha um valor
      Escolha na lista|Escolha um ícone|Não perguntar novamente|Não mostrar novamente
      """
    case "nl":
      """
      Informatie|Waarschuwing|Fout|Vraag|Voortgang|Voer tekst in|Voer uw wachtwoord in
      Gebruikersnaam|Wachtwoord|Herhaal het wachtwoord|De wachtwoorden verschillen
      Kies een waarde|Kies uit de lijst|Kies een pictogram|Niet meer vragen|Niet meer tonen
      """
    case "sv":
      """
      Information|Varning|Fel|Fråga|Förlopp|Ange text|Ange ditt lösenord
      Användarnamn|Lösenord|Upprepa lösenordet|Lösenorden är olika|Välj ett värde
      Välj i listan|Välj en ikon|Fråga inte igen|Visa inte igen
      """
    case "pl":
      """
      Informacja|Ostrzeżenie|Błąd|Pytanie|Postęp|Wpisz tekst|Wpisz hasło
      Nazwa użytkownika|Hasło|Powtórz hasło|Hasła się różnią|Wybierz wartość
      Wybierz z listy|Wybierz ikonę|Nie pytaj ponownie|Nie pokazuj ponownie
      """
    case "tr":
      """
      Bilgi|Uyarı|Hata|Soru|İlerleme|Metin girin|Parolanızı girin
      Kullanıcı adı|Parola|Parolayı yineleyin|Parolalar eşleşmiyor|Bir değer seçin
      Listeden seçin|Bir simge seçin|Bir daha sorma|Bir daha gösterme
      """
    case "ru":
      """
      Информация|Предупреждение|Ошибка|Вопрос|Ход выполнения|Введите текст|Введите пароль
      Имя пользователя|Пароль|Повторите пароль|Пароли не совпадают|Выберите значение
      Выберите из списка|Выберите значок|Больше не спрашивать|Больше не показывать
      """
    case "uk":
      """
      Інформація|Попередження|Помилка|Запитання|Поступ|Введіть текст|Введіть пароль
      Ім’я користувача|Пароль|Повторіть пароль|Паролі не збігаються|Виберіть значення
      Виберіть зі списку|Виберіть піктограму|Більше не питати|Більше не показувати
      """
    case "ja":
      """
      情報|警告|エラー|質問|進行状況|テキストを入力|パスワードを入力
      ユーザー名|パスワード|パスワードを再入力|パスワードが一致しません|値を選択
      一覧から選択|アイコンを選択|今後確認しない|今後表示しない
      """
    case "ko":
      """
      정보|경고|오류|질문|진행 상황|텍스트 입력|암호 입력
      사용자 이름|암호|암호 다시 입력|암호가 일치하지 않습니다|값 선택
      목록에서 선택|아이콘 선택|다시 묻지 않기|다시 표시하지 않기
      """
    case "zh":
      """
      信息|警告|错误|问题|进度|输入文本|输入密码
      用户名|密码|再次输入密码|两次输入的密码不同|选择一个值
      从列表中选择|选择图标|不再询问|不再显示
      """
    case "zh_TW", "zh_HK":
      """
      資訊|警告|錯誤|問題|進度|輸入文字|輸入密碼
      使用者名稱|密碼|再次輸入密碼|兩次輸入的密碼不同|選擇一個值
      從清單中選擇|選擇圖示|不再詢問|不再顯示
      """
    case "ar":
      """
      معلومات|تحذير|خطأ|سؤال|التقدم|أدخل نصًا|أدخل كلمة المرور
      اسم المستخدم|كلمة المرور|أعد كلمة المرور|كلمتا المرور مختلفتان|اختر قيمة
      اختر من القائمة|اختر أيقونة|لا تسأل مجددًا|لا تعرض هذا مجددًا
      """
    case "he":
      """
      מידע|אזהרה|שגיאה|שאלה|התקדמות|נא להזין טקסט|נא להזין סיסמה
      שם משתמש|סיסמה|חזרה על הסיסמה|הסיסמאות שונות|נא לבחור ערך
      נא לבחור מהרשימה|נא לבחור סמל|לא לשאול שוב|לא להציג שוב
      """
    default: nil
    }
  }
}
