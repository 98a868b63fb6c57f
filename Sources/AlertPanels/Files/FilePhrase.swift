/// The words of the file picker.
package enum FilePhrase: Int, Phrases {
  case open, save, choose, replace, create, browse, saveAs, chooseFolder, newFolder, folderName
  case name, size, modified, home, computer, hiddenFiles, pathHint, empty, chooseFile, enterName
  case replaceQuestion, missing, dangling, notFolder, cannotRead, cannotCreate

  package static let current: [Substring] = phrases(in: .current)

  /// The English name of a translated button, by which scripts can name it in any locale.
  static func stockName(of label: String) -> String? {
    let name = [Self.open, .save, .choose, .replace, .create].first { $0.text() == label }?.text(
      in: .english)
    return name == label ? nil : name
  }

  package static func table(for language: Substring) -> String? {
    switch language {
    case "en":
      """
      Open|Save|Choose|Replace|Create|Browse|Save as|Choose a folder|New folder
      Name of the new folder|Name|Size|Modified|Home|Computer|Hidden files
      Type a name to filter, or a path|Nothing to show here|Choose a file|Enter a name
      “%” already exists. Replace it?|“%” does not exist
      “%” is a link to something that does not exist|“%” is not a folder|Cannot read “%”: %
      Cannot create “%”: %
      """
    case "de":
      """
      Öffnen|Speichern|Auswählen|Ersetzen|Erstellen|Durchsuchen|Speichern unter|Ordner auswählen
      Neuer Ordner|Name des neuen Ordners|Name|Größe|Geändert|Persönlich|Rechner
      Verborgene Dateien|Name zum Filtern oder Pfad eingeben|Hier gibt es nichts anzuzeigen
      Eine Datei auswählen|Einen Namen eingeben|„%“ existiert bereits. Ersetzen?
      „%“ existiert nicht|Das Ziel der Verknüpfung „%“ existiert nicht|„%“ ist kein Ordner
      „%“ ist nicht lesbar: %|„%“ lässt sich nicht erstellen: %
      """
    case "fr":
      """
      Ouvrir|Enregistrer|Choisir|Remplacer|Créer|Parcourir|Enregistrer sous|Choisir un dossier
      Nouveau dossier|Nom du nouveau dossier|Nom|Taille|Modifié|Dossier personnel|Ordinateur
      Fichiers cachés|Tapez un nom pour filtrer, ou un chemin|Rien à afficher ici
      Choisissez un fichier|Saisissez un nom|« % » existe déjà. Le remplacer ?|« % » n’existe pas
      La cible du lien « % » n’existe pas|« % » n’est pas un dossier|Impossible de lire « % » : %
      Impossible de créer « % » : %
      """
    case "es":
      """
      Abrir|Guardar|Elegir|Reemplazar|Crear|Examinar|Guardar como|Elegir una carpeta
      Carpeta nueva|Nombre de la carpeta nueva|Nombre|Tamaño|Modificado|Inicio|Equipo
      Archivos ocultos|Escriba un nombre para filtrar, o una ruta|No hay nada que mostrar
      Elija un archivo|Escriba un nombre|«%» ya existe. ¿Reemplazarlo?|«%» no existe
      El destino del enlace «%» no existe|«%» no es una carpeta|No se puede leer «%»: %
      No se puede crear «%»: %
      """
    case "it":
      """
      Apri|Salva|Scegli|Sostituisci|Crea|Sfoglia|Salva con nome|Scegli una cartella
      Nuova cartella|Nome della nuova cartella|Nome|Dimensione|Modificato|Home|Computer
      File nascosti|Digita un nome per filtrare, o un percorso|Niente da mostrare|Scegli un file
      Inserisci un nome|«%» esiste già. Sostituirlo?|«%» non esiste
      La destinazione del collegamento «%» non esiste|«%» non è una cartella
      Impossibile leggere «%»: %|Impossibile creare «%»: %
      """
    case "pt":
      """
      Abrir|Salvar|Escolher|Substituir|Criar|Procurar|Salvar como|Escolher uma pasta|Nova pasta
      Nome da nova pasta|Nome|Tamanho|Modificado|Pasta pessoal|Computador|Arquivos ocultos
      Digite um nome para filtrar, ou um caminho|Nada para mostrar|Escolha um arquivo
      Digite um nome|“%” já existe. Substituir?|“%” não existe|O destino do link “%” não existe
      “%” não é uma pasta|Não foi possível ler “%”: %|Não foi possível criar “%”: %
      """
    case "nl":
      """
      Openen|Opslaan|Kiezen|Vervangen|Aanmaken|Bladeren|Opslaan als|Een map kiezen|Nieuwe map
      Naam van de nieuwe map|Naam|Grootte|Gewijzigd|Thuismap|Computer|Verborgen bestanden
      Typ een naam om te filteren, of een pad|Niets om te tonen|Kies een bestand|Voer een naam in
      ‘%’ bestaat al. Vervangen?|‘%’ bestaat niet|Het doel van de koppeling ‘%’ bestaat niet
      ‘%’ is geen map|Kan ‘%’ niet lezen: %|Kan ‘%’ niet aanmaken: %
      """
    case "sv":
      """
      Öppna|Spara|Välj|Ersätt|Skapa|Bläddra|Spara som|Välj en mapp|Ny mapp|Den nya mappens namn
      Namn|Storlek|Ändrad|Hem|Dator|Dolda filer|Skriv ett namn för att filtrera, eller en sökväg
      Inget att visa här|Välj en fil|Ange ett namn|”%” finns redan. Ersätta den?|”%” finns inte
      Målet för länken ”%” finns inte|”%” är inte en mapp|Kan inte läsa ”%”: %
      Kan inte skapa ”%”: %
      """
    case "pl":
      """
      Otwórz|Zapisz|Wybierz|Zastąp|Utwórz|Przeglądaj|Zapisz jako|Wybierz katalog|Nowy katalog
      Nazwa nowego katalogu|Nazwa|Rozmiar|Zmieniono|Katalog domowy|Komputer|Ukryte pliki
      Wpisz nazwę, aby filtrować, lub ścieżkę|Nie ma nic do pokazania|Wybierz plik|Wpisz nazwę
      „%” już istnieje. Zastąpić?|„%” nie istnieje|Cel dowiązania „%” nie istnieje
      „%” nie jest katalogiem|Nie można odczytać „%”: %|Nie można utworzyć „%”: %
      """
    case "tr":
      """
      Aç|Kaydet|Seç|Değiştir|Oluştur|Gözat|Farklı kaydet|Klasör seç|Yeni klasör|Yeni klasörün adı
      Ad|Boyut|Değiştirilme|Ev|Bilgisayar|Gizli dosyalar|Süzmek için bir ad ya da bir yol yazın
      Gösterilecek bir şey yok|Bir dosya seçin|Bir ad girin|“%” zaten var. Değiştirilsin mi?
      “%” yok|“%” bağlantısının hedefi yok|“%” bir klasör değil|“%” okunamıyor: %
      “%” oluşturulamıyor: %
      """
    case "ru":
      """
      Открыть|Сохранить|Выбрать|Заменить|Создать|Обзор|Сохранить как|Выбор папки|Новая папка
      Имя новой папки|Имя|Размер|Изменён|Домашняя папка|Компьютер|Скрытые файлы
      Введите имя для фильтра или путь|Здесь ничего нет|Выберите файл|Введите имя
      «%» уже существует. Заменить?|«%» не существует|Цель ссылки «%» не существует
      «%» не является папкой|Не удалось прочитать «%»: %|Не удалось создать «%»: %
      """
    case "uk":
      """
      Відкрити|Зберегти|Вибрати|Замінити|Створити|Огляд|Зберегти як|Вибір теки|Нова тека
      Назва нової теки|Назва|Розмір|Змінено|Домівка|Комп’ютер|Приховані файли
      Введіть назву для фільтра або шлях|Тут нічого немає|Виберіть файл|Введіть назву
      «%» уже існує. Замінити?|«%» не існує|Ціль посилання «%» не існує|«%» не є текою
      Не вдалося прочитати «%»: %|Не вдалося створити «%»: %
      """
    case "ja":
      """
      開く|保存|選択|置き換える|作成|参照|名前を付けて保存|フォルダーを選択|新しいフォルダー|新しいフォルダーの名前|名前|サイズ|更新日時|ホーム|コンピューター|隠しファイル
      絞り込む名前またはパスを入力|表示する項目はありません|ファイルを選択してください|名前を入力してください|「%」はすでに存在します。置き換えますか？|「%」は存在しません
      「%」のリンク先は存在しません|「%」はフォルダーではありません|「%」を読み込めません: %|「%」を作成できません: %
      """
    case "ko":
      """
      열기|저장|선택|바꾸기|만들기|찾아보기|다른 이름으로 저장|폴더 선택|새 폴더|새 폴더 이름|이름|크기|수정한 날짜|홈|컴퓨터|숨긴 파일|찾을 이름이나 경로 입력
      표시할 항목이 없습니다|파일을 선택하세요|이름을 입력하세요|“%”이(가) 이미 있습니다. 바꿀까요?|“%”이(가) 없습니다|“%” 링크의 대상이 없습니다
      “%”은(는) 폴더가 아닙니다|“%”을(를) 읽을 수 없습니다: %|“%”을(를) 만들 수 없습니다: %
      """
    case "zh":
      """
      打开|保存|选择|替换|创建|浏览|另存为|选择文件夹|新建文件夹|新文件夹的名称|名称|大小|修改时间|主目录|计算机|隐藏文件|输入名称以筛选，或输入路径|没有可显示的内容
      请选择文件|请输入名称|“%”已存在。要替换吗？|“%”不存在|链接“%”的目标不存在|“%”不是文件夹|无法读取“%”：%|无法创建“%”：%
      """
    case "zh_TW", "zh_HK":
      """
      開啟|儲存|選擇|取代|建立|瀏覽|另存新檔|選擇資料夾|新增資料夾|新資料夾的名稱|名稱|大小|修改時間|家目錄|電腦|隱藏檔|輸入名稱以篩選，或輸入路徑|沒有可顯示的項目
      請選擇檔案|請輸入名稱|「%」已存在。要取代嗎？|「%」不存在|連結「%」的目標不存在|「%」不是資料夾|無法讀取「%」：%|無法建立「%」：%
      """
    case "ar":
      """
      فتح|حفظ|اختيار|استبدال|إنشاء|تصفح|حفظ باسم|اختر مجلدًا|مجلد جديد|اسم المجلد الجديد|الاسم
      الحجم|التعديل|المنزل|الحاسوب|الملفات المخفية|اكتب اسمًا للتصفية أو مسارًا|لا شيء لعرضه هنا
      اختر ملفًا|أدخل اسمًا|الملف «%» موجود. هل تريد استبداله؟|لا يوجد «%»
      هدف الرابط «%» غير موجود|العنصر «%» ليس مجلدًا|تعذرت قراءة «%»: %|تعذر إنشاء «%»: %
      """
    case "he":
      """
      פתיחה|שמירה|בחירה|החלפה|יצירה|עיון|שמירה בשם|בחירת תיקייה|תיקייה חדשה|שם התיקייה החדשה|שם
      גודל|שונה|בית|מחשב|קבצים מוסתרים|יש להקליד שם לסינון או נתיב|אין מה להציג כאן|יש לבחור קובץ
      יש להזין שם|הקובץ „%” כבר קיים. להחליף אותו?|הפריט „%” אינו קיים|יעד הקישור „%” אינו קיים
      הפריט „%” אינו תיקייה|לא ניתן לקרוא את „%”: %|לא ניתן ליצור את „%”: %
      """
    default: nil
    }
  }
}
