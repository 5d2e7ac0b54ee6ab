<TextureAtlas imagePath="art.png">
<SubTexture name="f" x="0" y="0" width="1e39" height="0" frameWidth="32" frameHeight="32"/>
</TextureAtlas>
