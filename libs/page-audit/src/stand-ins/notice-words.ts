// The words of notices, a language or two to a line. All are tried on every page, as a notice seldom states its language.

export interface NoticeWords {
  /** What little else says. */
  statements: RegExp;
  /** What a real page may be called too. It must be a whole clause of the title or the heading. */
  labels: RegExp;
}

/** The phrases are patterns for a clause as `plainWords` gives it, separated by commas. "…" is up to four words. */
function anyOf(phrases: string): string {
  const plain = phrases
    .replaceAll('… ', '(\\S+ ){0,4}')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/['-]/g, ' ');
  return `(?:${plain.trim().split(/,\s+/).join('|')})`;
}

function words(statements: string, labels: string): NoticeWords {
  return { statements: new RegExp(anyOf(statements), 'g'), labels: new RegExp(`^${anyOf(labels)}$`) };
}

export const MAINTENANCE_WORDS = words(
  `(we'll|we will|we should|site will|^)( ?be) (right back|back( online| up)? (soon|shortly|in a \\w+( minutes| hours)?))$,
  (down|offline|unavailable) (for|due to) … maintenance, ^(under|undergoing) … maintenance,
  (site|store|shop|page|server|system|we)( is| are|'re)? … (under|undergoing|in|performing|doing) … maintenance,
  (site|service|store) (is )?(temporarily|currently) (unavailable|offline|down), ^(service unavailable|site maintenance|maintenance mode)$,
  wir sind (bald|gleich|in kürze) (wieder … (da|online|erreichbar)|zurück), wartungsmodus, (wegen|aufgrund von) wartungsarbeiten,
  führen … wartungsarbeiten durch, seite wird … gewartet, ^wartungsarbeiten$,
  site (web )?(est )?… en (cours de )?maintenance, ^maintenance en cours, (serons|sommes) (bientôt de retour|de retour (très )?bientôt), nous revenons (très )?(bientôt|vite),
  (sitio|web|página|site|estamos) (está )?e[nm] (mantenimiento|manutenção), (volvemos|volveremos) (pronto|enseguida|en breve), (voltamos|voltaremos) (em breve|já|logo),
  sito (è )?… in manutenzione, (torniamo|torneremo) (presto|subito|online), site-ul este în mentenanță, revenim în curând,
  (site|website) (is )?… in onderhoud, we zijn (zo|snel|binnenkort) (weer )?terug,
  vi (är|er) (snart|strax|straks) (tillbaka|tilbage|tilbake), underhåll pågår, under vedlige?e?hold(else)?, palaamme pian, sivustoa huolletaan, huoltokatko,
  przerwa techniczna, prace (techniczne|konserwacyjne), (zaraz|wkrótce) wracamy, probíhá údržba, karbantartás (alatt|miatt),
  bakım (çalışması|modu)\\S*, site\\S* bakımda, sedang dalam (pemeliharaan|perbaikan), đang (được )?bảo trì, υπό συντήρηση,
  технические работы, на техническом обслуживании, сайт временно недоступен, скоро верн[её]мся, технічні роботи, сайт тимчасово недоступний,
  メンテナンス(中|を(実施|行))\\S*, (网站|網站|系统|系統|正在)(升级|升級)?(维护|維護)\\S*, (점검 ?중|(서비스|시스템|서버) 점검( 중| 안내)?)\\S*,
  (تحت|قيد) الصيانة, سنعود قريب\\S*, האתר בתחזוקה, در حال (تعمیر|بروزرسانی), ปิดปรับปรุง\\S*, रखरखाव (जारी|चल रहा) है`,
  `((scheduled|planned) )?maintenance( in progress)?, back soon, temporarily (unavailable|offline), site offline, wartung,
  (en )?mantenimiento, (em )?manutenção, (in )?manutenzione, en maintenance, onderhoud, underhåll, údržba, karbantartás,
  техническое обслуживание, メンテナンス, 维护中, 維護中`,
);

export const NOT_FOUND_WORDS = words(
  `(page|file|url|resource) … (not found|(not|cannot|can't|couldn't) be found|(does not|doesn't|no longer) exists?),
  (can't|cannot|couldn't|could not) find (that|this|the) page( you \\w+ looking for)?, ^(404 )?(not|nothing) found$,
  seite … nicht gefunden( werden)?, seite existiert … nicht, page … (introuvable|non trouvée|n'existe (pas|plus)),
  página … (no|não) (foi )?(encontrada|existe), no se (ha encontrado|encontró|encuentra) la página, pagina … non (trovata|esiste), pagina nu a fost găsită,
  pagina … niet gevonden, sidan (hittades inte|kunde inte hittas|finns inte), siden … ikke (fundet|funnet), sivua ei löy(tynyt|dy),
  nie znaleziono strony, strona nie (istnieje|została znaleziona), stránka (nenalezena|nebyla nalezena|sa nenašla), oldal nem található,
  sayfa bulunamadı, halaman tidak ditemukan, không tìm thấy trang, σελίδα δεν? βρέθηκε,
  страница не (найдена|существует), сторінк[уа] не знайден[оа], страницата не е намерена,
  ページ[がは](見つかりません|存在しません)\\S*, (页面|頁面|网页|網頁)(不存在|未找到|没有找到), 找不到\\S*(页面|頁面|网页|網頁), 페이지를 찾을 수 없\\S*,
  الصفحة غير موجودة, (הדף|העמוד) לא נמצא, صفحه … (پیدا|یافت) نشد, ไม่พบหน้า\\S*, (पेज|पृष्ठ) नहीं मिला`,
  `nicht gefunden, introuvable, no encontrad[oa], não encontrad[oa], non trovat[oa], niet gevonden, не найдено`,
);

export const BLOCK_WORDS = words(
  `(request|url|access|your ip( address)?) … (was|has been|is) … (rejected|blocked|denied|limited), you (have been|are) blocked,
  ^(request (rejected|blocked|forbidden)|access (denied|forbidden|blocked)|403 forbidden|too many requests)$,
  (don't|do not) have permission to (access|view), (site|website|page) is (not |un)available in your (country|region), request could not be satisfied,
  zugriff … (verweigert|gesperrt), anfrage (wurde )?(abgelehnt|blockiert), accès (refusé|interdit|bloqué)$, requête (a été )?(rejetée|bloquée),
  acceso (denegado|bloqueado), solicitud (rechazada|bloqueada), acesso (negado|bloqueado), accesso (negato|bloccato), acces interzis,
  toegang geweigerd, åtkomst nekad, adgang nægtet, ingen tilgang, pääsy (estetty|evätty),
  odmowa dostępu, dostęp (zabroniony|zablokowany), přístup (odepřen|zamítnut), hozzáférés megtagadva,
  erişim (engellendi|reddedildi), akses ditolak, truy cập bị từ chối, доступ (запрещ[её]н|ограничен|заблокирован|заборонено),
  アクセス[がは](拒否|ブロック|制限)され\\S*, (访问|訪問|请求|請求|存取)已?被(拒绝|拒絕|拦截|阻止|阻断)\\S*, 拒绝访问, (접근|액세스)[이가] (거부|차단)\\S*,
  تم رفض (الوصول|الطلب), הגישה נדחתה`,
  `forbidden, blocked, unauthori[sz]ed, not acceptable, access restricted`,
);

export const SERVER_ERROR_WORDS = words(
  `error establishing a database connection, critical error on (this|your) website, ^(\\d+ )?(internal server error|bad gateway|gateway time ?out)$,
  whitelabel error page, error has been encountered, website encountered an unexpected error, error processing your request,
  (could not|unable to|cannot) connect to (the )?database, (server|client)-side exception has occurred, looks like something went wrong,
  fehler beim aufbau einer datenbankverbindung, interner serverfehler, erreur (lors de la|de) connexion à la base de données, erreur interne du serveur,
  error al establecer una conexión con la base de datos, erro ao estabelecer uma (conexão|ligação), error? interno d(el|o) servidor,
  errore nello stabilire una connessione al database, errore interno del server, interne serverfout, wewnętrzny błąd serwera,
  ошибка установки соединения с базой данных, внутренняя ошибка сервера, データベース接続確立エラー, 建立数据库连接时出错, 服务器内部错误, 내부 서버 오류`,
  `(server|database|application|internal|fatal) error, (but )?something went wrong, an (unexpected )?error (has )?occurred,
  (es ist ein fehler|ein fehler ist) aufgetreten, une erreur est survenue, se ha producido un error, ocorreu um erro, произошла ошибка, エラーが発生しました`,
);

export const PLACEHOLDER_WORDS = words(
  `domain( name)? … (is|may be) (for sale|parked), buy this domain, domain( name)? has expired, page is parked,
  ^(this )?(account|site|website) (has been |is )?suspended, (site|website) (is )?… (under construction|coming soon), future home of something,
  domain … (steht zum verkauf|kann gekauft werden|wurde … registriert), hier entsteht … (internetpräsenz|website|webseite|homepage),
  domaine … (à vendre|en vente), site en (cours de )?construction, dom[ií]nio … (en venta|à venda|in vendita),
  (sitio|site|sito|web) (en construcción|em construção|in costruzione), domein(naam)? … (te koop|gereserveerd), domena … na sprzedaż, strona w budowie,
  домен … (прода[её]тся|припаркован), сайт (находится )?в разработке, site yapım aşamasında,
  このドメインは\\S*(販売|売り出し)\\S*, 域名\\S*(出售|过期)\\S*, 网站(正在)?建设中`,
  `(coming|opening|launching) soon, under construction, parked domain, default page, im aufbau, en construction, en construcción,
  em construção, in costruzione, próximamente, 工事中, 準備中`,
);

/** Beside a number, it makes that an HTTP status. */
export const ERROR_WORD = anyOf(
  `error, http( error| status)?, status, fehler, erreur, erro, errore, eroare, fout, fel, fejl, feil, virhe, błąd, chyba, hiba, hata,
  kesalahan, lỗi, σφάλμα, ошибка, помилка, грешка, エラー, 错误, 錯誤, 오류, 에러, خطأ, خطا, שגיאה, ข้อผิดพลาด, त्रुटि`,
);

/** A heading that says nothing of what its page is about. */
export const APOLOGY = new RegExp(
  `^${anyOf(`(wh)?o+ps, ou?ps, ups, uh oh, oh no, (we're |we are )?sorry, hoppla, désolés?, lo sentimos, desculpe, ой, упс, 抱歉, ${ERROR_WORD}`)}$`,
);
