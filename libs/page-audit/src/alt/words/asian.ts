import type { AltWords } from './alt-words';

export const zh: AltWords = {
  pictures: `图片, 圖片, 图像, 圖像, 照片, 相片, 配图, 插图, 插圖, 图示, 截图, 截圖, 屏幕截图, 缩略图, 縮圖, 头像, 頭像, 横幅, 图, 圖,
    示意图, 占位图, 效果图, 大图, 未标题, 未命名, 无标题, 微信图片, 替代文字`,
  logos: '标志, 標誌, 徽标',
  icons: '图标, 圖標',
  slots: '商品, 产品, 產品, 背景, 封面, 轮播, 预览, 用户, 作者, 标题, 描述, 示例, 测试',
  qualifiers: '文章, 新闻, 活动, 课程, 首页, 广告, 暂无, 这是, 这里, 在这里, 此处, 一张, 请, 上传, 详情',
  owners: '公司, 网站, 網站, 品牌, 默认, 主, 我的',
  joiners: '的',
  actions: '插入, 添加, 输入, 写',
  openings: '这张图片显示',
};

export const ja: AltWords = {
  pictures: `画像, 写真, イメージ, イラスト, バナー, サムネイル, サムネ, スクリーンショット, スライド, アバター, アイキャッチ,
    メインビジュアル, 名称未設定, 無題, 代替テキスト`,
  logos: 'ロゴ, ロゴマーク',
  icons: 'アイコン',
  slots:
    '図, 商品, 製品, 背景, プロフィール, ユーザー, ヘッダー, ギャラリー, プレビュー, タイトル, 説明, ダミー, サンプル, テスト',
  qualifiers: '記事, 投稿, トップ, なし, デザイン',
  owners: '会社, 企業, サイト, メイン',
  joiners: 'の',
  openings: 'この画像は',
};

export const ko: AltWords = {
  pictures: '이미지, 사진, 그림, 배너, 썸네일, 섬네일, 스크린샷, 슬라이드, 아바타, 제목 없음, 대체 텍스트',
  logos: '로고',
  icons: '아이콘',
  slots: '상품, 제품, 배경, 프로필, 사용자, 유저, 갤러리, 미리보기, 제목, 설명, 샘플, 예시, 테스트',
  qualifiers: '대표, 상세, 첨부, 게시글, 이벤트, 없음',
  owners: '회사, 사이트, 브랜드, 메인, 기본',
  joiners: '',
  openings: '이 이미지는',
};

export const vi: AltWords = {
  pictures: 'hình ảnh, ảnh, hình, ảnh đại diện, ảnh chụp màn hình, không có tiêu đề',
  icons: 'biểu tượng',
  slots: 'sản phẩm, nền, bìa, người dùng, mô tả',
  qualifiers: 'minh họa, bài viết',
  owners: 'công ty, mặc định',
  joiners: 'của',
  homonyms: 'ảnh, hình',
  openings: 'hình ảnh của',
};

export const id: AltWords = {
  pictures: 'gambar, foto, ilustrasi, tangkapan layar, tanpa judul, desain tanpa judul',
  icons: 'ikon',
  slots: 'produk, latar belakang, sampul, galeri, profil, pengguna, judul, deskripsi, contoh',
  qualifiers: 'artikel, berita, kegiatan, tidak ada, pertama, kedua, ketiga',
  owners: 'perusahaan, sekolah, toko, utama, saya',
  joiners: 'ini',
  openings: 'gambar dari',
};

export const th: AltWords = {
  pictures: 'รูปภาพ, รูป, ภาพ, ภาพประกอบ, แบนเนอร์',
  logos: 'โลโก้',
  icons: 'ไอคอน',
  slots: 'สินค้า, โปรไฟล์, พื้นหลัง, ตัวอย่าง',
  qualifiers: 'ที่',
  owners: 'บริษัท',
  joiners: '',
  openings: 'ภาพนี้แสดง',
};

export const ar: AltWords = {
  pictures: 'صورة, الصورة, لقطة شاشة, بدون عنوان',
  logos: 'شعار, الشعار',
  icons: 'أيقونة',
  slots: 'منتج, المنتج, خلفية, المستخدم, وصف',
  qualifiers: 'المقال, توضيحية, الشخصية',
  owners: 'الشركة, الموقع',
  joiners: '',
  openings: 'تظهر الصورة',
};

export const fa: AltWords = {
  pictures: 'تصویر, عکس, بنر',
  logos: 'لوگو',
  icons: 'آیکون',
  slots: 'محصول, پروفایل, کاربر',
  qualifiers: 'شاخص',
  owners: 'شرکت, سایت',
  joiners: '',
  openings: 'تصویری از',
};

export const he: AltWords = {
  pictures: 'תמונה, תמונת, באנר, צילום מסך',
  logos: 'לוגו',
  icons: 'אייקון',
  slots: 'מוצר, רקע, פרופיל',
  qualifiers: 'ראשית',
  owners: 'החברה, האתר',
  joiners: '',
  openings: 'תמונה של',
};
